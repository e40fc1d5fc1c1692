#include "bowling/store/club_store.h"

#include "bowling/store/columns.h"
#include "common/model/strings.h"

#include <QSet>

namespace gamenight::bowling {

RecordId ClubStore::saveGame(const GameRecord &game)
{
    const RecordId id = game.id != 0 ? game.id : newRecordId();
    m_db->transaction([&] {
        const RecordId previous = m_db->value(u"SELECT bowler_id FROM games WHERE id = ?"_s, {id}).toLongLong();
        const RecordId bowler = bowlerOf(game, previous);
        // A game whose league was deleted meanwhile becomes a practice game.
        m_db->run(
            u"INSERT INTO games(id, bowler_id, day, number, rules, balls, score, league_id, week, team, position) "
            "VALUES(?, ?, ?, ?, ?, ?, ?, (SELECT id FROM leagues WHERE id = ?), ?, ?, ?) "
            "ON CONFLICT(id) DO UPDATE SET bowler_id = excluded.bowler_id, day = excluded.day, "
            "number = excluded.number, rules = excluded.rules, balls = excluded.balls, score = excluded.score, "
            "league_id = excluded.league_id, week = excluded.week, team = excluded.team, "
            "position = excluded.position"_s,
            {id, idColumn(bowler), dateColumn(game.date), game.number, rulesId(game.rules), game.balls,
             scoreColumn(game.score), game.slot.league, game.slot.week, game.slot.team, game.slot.position});
        setDetails(id, game.details);
        if (previous != bowler) {
            dropBowlerIfUnused(previous);
        }
    });
    return id;
}

void ClubStore::insertGame(const GameRecord &game, RecordId bowler, RecordId source)
{
    m_db->run(u"INSERT INTO games(id, bowler_id, day, number, rules, balls, score, week, source_id) "
              "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
              {game.id, idColumn(bowler), dateColumn(game.date), game.number, rulesId(game.rules), game.balls,
               scoreColumn(game.score), game.slot.week, idColumn(source)});
    // Most games have neither, and each value that is bound costs time.
    if (game.slot.league != 0) {
        setSlot(game.id, game.slot, game.number);
    }
    if (game.details != GameDetails()) {
        setDetails(game.id, game.details);
    }
}

void ClubStore::setDate(RecordId id, QDate date)
{
    m_db->run(u"UPDATE games SET day = ? WHERE id = ?"_s, {dateColumn(date), id});
}

void ClubStore::setSlot(RecordId id, const LeagueSlot &slot, int number)
{
    m_db->run(u"UPDATE games SET league_id = ?, week = ?, team = ?, position = ?, number = ? WHERE id = ?"_s,
              {idColumn(slot.league), slot.week, slot.team, slot.position, number, id});
}

void ClubStore::setDetails(RecordId id, const GameDetails &details)
{
    m_db->run(u"UPDATE games SET ball = ?, centre = ?, pattern = ?, note = ? WHERE id = ?"_s,
              {textColumn(details.ball), textColumn(details.centre), textColumn(details.pattern),
               textColumn(details.note), id});
}

void ClubStore::setSource(RecordId id, RecordId source)
{
    m_db->run(u"UPDATE games SET source_id = ? WHERE id = ?"_s, {idColumn(source), id});
}

RecordId ClubStore::sourceId(const QString &fileName)
{
    m_db->run(u"INSERT OR IGNORE INTO sources(file_name) VALUES(?)"_s, {fileName});
    return m_db->value(u"SELECT id FROM sources WHERE file_name = ?"_s, {fileName}).toLongLong();
}

void ClubStore::deleteAndRemember(const std::vector<GameRecord> &games)
{
    m_db->transaction([&] {
        for (const GameRecord &doomed : games) {
            m_db->run(u"INSERT OR REPLACE INTO deleted_games SELECT id, bowler_id, day, number, rules, balls, score, "
                      "week, source_id FROM games WHERE id = ? AND score IS NOT NULL"_s,
                      {doomed.id});
        }
        deleteGames(games);
    });
}

void ClubStore::forgetDeleted(RecordId id)
{
    m_db->run(u"DELETE FROM deleted_games WHERE id = ?"_s, {id});
}

void ClubStore::deleteGame(RecordId id)
{
    deleteGames({GameRecord{.id = id}});
}

void ClubStore::deleteGames(const std::vector<GameRecord> &games)
{
    m_db->transaction([&] {
        QSet<RecordId> theirBowlers;
        QSet<RecordId> theirSheets;
        QSqlQuery find = m_db->prepare(u"SELECT bowler_id, sheet_id FROM games WHERE id = ?"_s);
        QSqlQuery remove = m_db->prepare(u"DELETE FROM games WHERE id = ?"_s);
        for (const GameRecord &doomed : games) {
            for (m_db->run(find, {doomed.id}); find.next();) {
                theirBowlers.insert(find.value(0).toLongLong());
                theirSheets.insert(find.value(1).toLongLong());
            }
            m_db->run(remove, {doomed.id});
        }
        for (const RecordId id : std::as_const(theirSheets)) {
            m_db->run(
                u"DELETE FROM sheets WHERE id = ? AND NOT EXISTS(SELECT 1 FROM games WHERE sheet_id = sheets.id)"_s,
                {id});
        }
        for (const RecordId id : std::as_const(theirBowlers)) {
            dropBowlerIfUnused(id);
        }
    });
}

} // namespace gamenight::bowling
