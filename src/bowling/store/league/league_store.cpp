#include "bowling/store/league/league_store.h"

#include "bowling/model/league/pairing.h"
#include "bowling/model/names.h"
#include "bowling/store/league/league_games.h"
#include "bowling/store/league/league_json.h"
#include "common/model/files.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"

#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace gamenight::bowling {

namespace {

bool differOnlyInGames(const Side &one, const Side &other)
{
    const auto sameSeat = [](const Seat &a, const Seat &b) {
        return a.bowler == b.bowler && a.absent == b.absent && a.handicap == b.handicap;
    };
    const auto samePlace = [&](const Place &a, const Place &b) {
        return a.advanceDate == b.advanceDate && std::ranges::equal(a.seats, b.seats, sameSeat);
    };
    return one == other || (one.forfeits == other.forfeits && one.adjustments == other.adjustments &&
                            std::ranges::equal(one.places, other.places, samePlace));
}

bool haveSameDefinition(const League &one, const League &other)
{
    const auto sameWeek = [](const Week &a, const Week &b) {
        return a == b || (a.date == b.date && a.matches == b.matches && a.pairing == b.pairing &&
                          a.payments == b.payments && std::ranges::equal(a.sides, b.sides, differOnlyInGames));
    };
    return static_cast<const LeagueSetup &>(one) == other && std::ranges::equal(one.weeks, other.weeks, sameWeek);
}

} // namespace

LeagueStore::LeagueStore(ClubStore &club)
    : m_club(club)
{
}

QList<LeagueEntry> LeagueStore::leagues()
{
    QList<LeagueEntry> found;
    m_club.db().forEach(u"SELECT id, name FROM leagues ORDER BY id DESC"_s, {}, [&](const QSqlQuery &row) {
        found.append({row.value(0).toLongLong(), oneLine(row.value(1).toString())});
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

RecordId LeagueStore::findHandedOver(const QString &uid)
{
    const QString key = u"\"uid\":\"%1\""_s.arg(uid);
    return m_club.db().value(u"SELECT id FROM leagues WHERE instr(definition, ?) > 0"_s, {key}).toLongLong();
}

bool LeagueStore::exists(RecordId id)
{
    return !m_club.db().value(u"SELECT id FROM leagues WHERE id = ?"_s, {id}).isNull();
}

std::pair<qint64, qint64> LeagueStore::revision()
{
    Database &db = m_club.db();
    return {db.value(u"PRAGMA data_version"_s).toLongLong(), db.value(u"SELECT total_changes()"_s).toLongLong()};
}

BowlerNameMap LeagueStore::bowlerNames(RecordId id)
{
    BowlerNameMap names;
    m_club.db().forEach(
        u"SELECT number, name FROM league_bowlers JOIN bowlers ON bowlers.id = bowler_id WHERE league_id = ?"_s, {id},
        [&](const QSqlQuery &row) {
            names.insert(static_cast<BowlerId>(row.value(0).toInt()), oneLine(row.value(1).toString()));
        });
    return names;
}

League LeagueStore::load(RecordId id)
{
    Database &db = m_club.db();
    League league;
    db.snapshot([&] {
        if (!exists(id)) {
            throw Error(tr("This league is no longer in the club."));
        }
        const QString name = oneLine(db.value(u"SELECT name FROM leagues WHERE id = ?"_s, {id}).toString());
        const QByteArray json = db.value(u"SELECT definition FROM leagues WHERE id = ?"_s, {id}).toByteArray();
        const BowlerNameMap names = bowlerNames(id);
        try {
            league = fromDefinition({parseJsonObject(json, name), name}, names);
        } catch (const Error &error) {
            throw Error(tr("This league cannot be read, and was left as it is. A backup of the club may have it. %1")
                            .arg(error.message()));
        }
        league.id = id;
        league.name = name;
        attachGames(league);
    });
    pairByStandings(league);
    return league;
}

void LeagueStore::attachGames(League &league)
{
    QHash<QString, BowlerId> ids;
    m_club.forEachGame({.progress = GameFilter::Progress::Any, .league = league.id}, [&](const GameRecord &game) {
        const std::optional<SeatId> at = league.seatOf(game.slot, game.number);
        if (!at || league.seat(*at).isStarted()) {
            return;
        }
        Seat &seat = league.seat(*at);
        Seat bowled{seat.bowler, false, seat.handicap, game.score, game.id, game.balls};
        if (!bowled.isStarted()) {
            seat.gameId = game.id;
            return;
        }
        // The game knows best who bowled it: it may have been given to someone else in the history.
        if (!game.bowler.isEmpty()) {
            BowlerId &known = ids[game.bowler];
            bowled.bowler = known = known == BowlerId::None ? league.enrol(game.bowler) : known;
        }
        if (!bowled.isVacant()) {
            seat = bowled;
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
    if (stored.uid.isEmpty()) {
        stored.uid = QUuid::createUuid().toString(QUuid::WithoutBraces);
    }
    m_club.db().transaction([&] {
        checkNameIsFree(league.name, 0);
        stored.id = m_club.db().run(u"INSERT INTO leagues(name, definition) VALUES('', '')"_s);
        writeDefinition(stored);
    });
    return stored.id;
}

void LeagueStore::save(const League &before, const League &after, const QSet<RecordId> &storedGames)
{
    m_club.db().transaction([&] {
        if (!haveSameDefinition(before, after)) {
            checkNameIsFree(after.name, after.id);
            writeDefinition(after);
        }
        saveChangedGames(m_club, before, after, storedGames);
    });
}

void LeagueStore::edit(RecordId id, const std::function<void(League &)> &change)
{
    m_club.db().transaction([&] {
        const League before = load(id);
        save(before, editedLeague(before, change));
    });
}

void LeagueStore::remove(RecordId id)
{
    m_club.db().run(u"DELETE FROM leagues WHERE id = ?"_s, {id});
}

void LeagueStore::writeDefinition(const League &league)
{
    Database &db = m_club.db();
    const QByteArray json = QJsonDocument(toDefinition(league)).toJson(QJsonDocument::Compact);
    db.run(u"UPDATE leagues SET name = ?, definition = ? WHERE id = ?"_s,
           {tidyName(league.name), QString::fromUtf8(json), league.id});
    BowlerNameMap stored = bowlerNames(league.id);
    for (const auto &[bowler, member] : league.members.asKeyValueRange()) {
        if (stored.take(bowler) != member.name) {
            db.run(u"INSERT OR REPLACE INTO league_bowlers(league_id, number, bowler_id) VALUES(?, ?, ?)"_s,
                   {league.id, static_cast<int>(bowler), m_club.ensureBowler(member.name)});
        }
    }
    for (const BowlerId gone : stored.keys()) {
        db.run(u"DELETE FROM league_bowlers WHERE league_id = ? AND number = ?"_s, {league.id, static_cast<int>(gone)});
    }
}

} // namespace gamenight::bowling
