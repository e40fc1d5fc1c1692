#include "bowling/store/league/league_store.h"

#include "bowling/model/names.h"
#include "bowling/store/league/league_json.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Most edits touch one week, so only the weeks that differ are written out and compared.
bool haveSameDefinition(League one, League other)
{
    for (int week = qMin(one.weekCount(), other.weekCount()) - 1; week >= 0; --week) {
        if (one.weeks.at(week) == other.weeks.at(week)) {
            one.weeks.removeAt(week);
            other.weeks.removeAt(week);
        }
    }
    return toDefinition(one) == toDefinition(other);
}

} // namespace

LeagueSlot slotOf(const League &league, const SeatId &at)
{
    return {league.id, at.week + 1, at.team, at.position};
}

LeagueStore::LeagueStore(ClubStore &club)
    : m_club(club)
{
}

QList<LeagueEntry> LeagueStore::leagues()
{
    QList<LeagueEntry> found;
    m_club.db().forEach(u"SELECT id, name FROM leagues ORDER BY id DESC"_s, {}, [&](const QSqlQuery &row) {
        found.append({row.value(0).toLongLong(), row.value(1).toString()});
    });
    return found;
}

RecordId LeagueStore::find(const QString &name)
{
    for (const LeagueEntry &entry : leagues()) {
        if (nameKey(entry.name) == nameKey(name)) {
            return entry.id;
        }
    }
    return 0;
}

bool LeagueStore::exists(RecordId id)
{
    return !m_club.db().value(u"SELECT id FROM leagues WHERE id = ?"_s, {id}).isNull();
}

League LeagueStore::load(RecordId id)
{
    Database &db = m_club.db();
    League league;
    db.snapshot([&] {
        if (!exists(id)) {
            throw Error(tr("This league is no longer in the club."));
        }
        LeagueDefinition definition;
        definition.json = db.value(u"SELECT definition FROM leagues WHERE id = ?"_s, {id}).toString().toUtf8();
        db.forEach(u"SELECT name FROM league_bowlers JOIN bowlers ON bowlers.id = bowler_id "
                   "WHERE league_id = ? ORDER BY number"_s,
                   {id}, [&](const QSqlQuery &row) { definition.bowlers.append(row.value(0).toString()); });
        league = fromDefinition(db.value(u"SELECT name FROM leagues WHERE id = ?"_s, {id}).toString(), definition);
        league.id = id;
        attachGames(league);
    });
    return league;
}

void LeagueStore::attachGames(League &league)
{
    m_club.forEachGame({.progress = GameFilter::Progress::Any, .league = league.id}, [&](const GameRecord &game) {
        const SeatId at{game.slot.week - 1, game.slot.team, game.slot.position, game.number - 1};
        if (!league.contains(at) || league.seat(at).isStarted()) {
            return;
        }
        Seat &seat = league.seat(at);
        // The game knows best who bowled it: it may have been given to someone else in the history.
        const Seat bowled{.bowler = game.bowler.isEmpty() ? seat.bowler : game.bowler,
                          .pins = game.score,
                          .gameId = game.id,
                          .balls = game.balls};
        if (bowled.isStarted() && !bowled.isVacant()) {
            seat = bowled;
        } else if (!bowled.isStarted()) {
            seat.gameId = game.id;
        }
    });
}

void LeagueStore::checkNameIsFree(const QString &name, RecordId owner)
{
    if (const RecordId other = find(name); other != 0 && other != owner) {
        throw Error(tr("The club already has a league called %1.").arg(name));
    }
}

RecordId LeagueStore::add(const League &league)
{
    League stored = league;
    m_club.db().transaction([&] {
        checkNameIsFree(league.name, 0);
        stored.id = m_club.db().run(u"INSERT INTO leagues(name, definition) VALUES('', '')"_s);
        writeDefinition(stored);
    });
    return stored.id;
}

League LeagueStore::edit(RecordId id, const std::function<void(League &)> &change)
{
    League after;
    m_club.db().transaction([&] {
        const League before = load(id);
        after = before;
        change(after);
        if (after.name != before.name || !haveSameDefinition(before, after)) {
            checkNameIsFree(after.name, id);
            writeDefinition(after);
        }
        writeGames(before, after);
    });
    return after;
}

void LeagueStore::remove(RecordId id)
{
    m_club.db().run(u"DELETE FROM leagues WHERE id = ?"_s, {id});
}

void LeagueStore::writeDefinition(const League &league)
{
    Database &db = m_club.db();
    const LeagueDefinition definition = toDefinition(league);
    db.run(u"UPDATE leagues SET name = ?, definition = ? WHERE id = ?"_s,
           {tidyName(league.name), QString::fromUtf8(definition.json), league.id});
    db.run(u"DELETE FROM league_bowlers WHERE league_id = ?"_s, {league.id});
    QSqlQuery insert = db.prepare(u"INSERT INTO league_bowlers(league_id, number, bowler_id) VALUES(?, ?, ?)"_s);
    int number = 0;
    for (const QString &name : definition.bowlers) {
        db.run(insert, {league.id, ++number, m_club.ensureBowler(name)});
    }
}

void LeagueStore::writeGames(const League &before, League &after)
{
    QSet<RecordId> kept;
    for (const SeatId &at : after.allSeats()) {
        const Seat &seat = std::as_const(after).seat(at);
        const bool existed = before.contains(at);
        const bool redate = existed && seat.gameId == before.seat(at).gameId && after.dateOf(at) != before.dateOf(at);
        kept.insert(seat.gameId);
        if ((seat.gameId != 0 || seat.isStarted()) && (!existed || redate || seat != before.seat(at))) {
            const RecordId id = writeGame(after, at, redate);
            after.seat(at).gameId = id;
        }
    }
    for (const SeatId &at : before.allSeats()) {
        if (const RecordId id = before.seat(at).gameId; id != 0 && !kept.contains(id)) {
            m_club.deleteGame(id);
        }
    }
}

RecordId LeagueStore::writeGame(const League &league, const SeatId &at, bool redate)
{
    const Seat &seat = league.seat(at);
    const std::optional<GameRecord> stored = m_club.game(seat.gameId);
    // A game with nothing in it is worth keeping only as the empty line of a scoresheet.
    if (!seat.isStarted() && (!stored || stored->sheet == 0 || seat.absent || seat.isVacant())) {
        m_club.deleteGame(seat.gameId);
        return 0;
    }
    GameRecord game = stored.value_or(GameRecord{.id = seat.gameId});
    if (redate || !stored) {
        game.date = league.dateOf(at);
    }
    game.bowler = seat.bowler;
    game.score = seat.pins;
    game.balls = seat.balls;
    game.slot = slotOf(league, at);
    game.number = at.game + 1;
    return game == stored ? game.id : m_club.saveGame(game);
}

} // namespace gamenight::bowling
