#include "bowling/store/club_store.h"

#include "bowling/model/marks.h"
#include "bowling/store/club_file.h"
#include "bowling/store/columns.h"
#include "common/model/strings.h"

#include <QDir>
#include <QSet>

// Opening, and games. Bowlers and sheets have a file each.
namespace gamenight::bowling {

namespace {

GameRecord gameFromRow(const QSqlQuery &row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    GameRecord game;
    game.id = next().toLongLong();
    game.bowler = next().toString();
    game.date = dateOfColumn(next());
    game.number = next().toInt();
    game.rules = rulesFromId(next().toString()).value_or(Rules::Standard);
    game.balls = next().toString();
    if (const QVariant score = next(); !score.isNull()) {
        game.score = score.toInt();
    }
    game.slot = {next().toLongLong(), next().toInt(), next().toInt(), next().toInt()};
    game.sheet = next().toLongLong();
    return game;
}

} // namespace

ClubStore::ClubStore(const QString &dataDir, Mode mode)
    : m_db(mode == Mode::Write ? openForWriting(filePath(dataDir)) : openForReading(filePath(dataDir)))
{
    if (!m_db) {
        m_db = openEmptyClub();
    }
}

QString ClubStore::filePath(const QString &dataDir)
{
    return QDir(dataDir).absoluteFilePath(u"club.sqlite"_s);
}

void ClubStore::readGames(const QString &clauses, const QVariantList &values,
                          const std::function<void(const GameRecord &)> &visit)
{
    m_db->forEach(u"SELECT games.id, name, day, number, rules, balls, score, league_id, week, team, position, sheet_id "
                  "FROM games LEFT JOIN bowlers ON bowlers.id = bowler_id "_s +
                      clauses,
                  values, [&](const QSqlQuery &row) { visit(gameFromRow(row)); });
}

void ClubStore::forEachGame(const GameFilter &filter, const std::function<void(const GameRecord &)> &visit)
{
    QString clauses = u"WHERE 1"_s;
    QVariantList values;
    const auto narrow = [&](bool wanted, QLatin1StringView condition, const QVariant &value = {}) {
        if (wanted) {
            clauses += " AND "_L1 + condition;
        }
        if (wanted && value.isValid()) {
            values.append(value);
        }
    };
    narrow(filter.progress == GameFilter::Progress::Started, "(score IS NOT NULL OR balls <> '')"_L1);
    narrow(filter.progress == GameFilter::Progress::Finished, "score IS NOT NULL"_L1);
    narrow(filter.bowler != 0, "bowler_id = ?"_L1, filter.bowler);
    narrow(filter.from.isValid(), "day >= ?"_L1, dateColumn(filter.from));
    narrow(filter.to.isValid(), "day <= ?"_L1, dateColumn(filter.to));
    narrow(filter.kind == GameFilter::Kind::League, "league_id IS NOT NULL"_L1);
    narrow(filter.kind == GameFilter::Kind::Practice, "league_id IS NULL"_L1);
    narrow(filter.league != 0, "league_id = ?"_L1, filter.league);
    narrow(filter.rules.has_value(), "rules = ?"_L1, rulesId(filter.rules.value_or(Rules::Standard)));
    readGames(clauses + " ORDER BY day, games.id"_L1, values, visit);
}

std::vector<GameRecord> ClubStore::games(const GameFilter &filter)
{
    std::vector<GameRecord> found;
    forEachGame(filter, [&](const GameRecord &record) { found.push_back(record); });
    return found;
}

std::optional<GameRecord> ClubStore::game(RecordId id)
{
    std::optional<GameRecord> found;
    readGames(u"WHERE games.id = ?"_s, {id}, [&](const GameRecord &record) { found = record; });
    return found;
}

BowlingGame ClubStore::readableBalls(const GameRecord &game)
{
    try {
        return parseMarks(game.balls, game.rules);
    } catch (const BowlingError &) {
        m_unreadable.push_back(game);
        return BowlingGame(game.rules);
    }
}

QString ClubStore::warning() const
{
    if (m_unreadable.empty()) {
        return {};
    }
    constexpr size_t mostNamed = 5;
    QStringList names;
    for (size_t index = 0; index < std::min(mostNamed, m_unreadable.size()); ++index) {
        names.append(describeGame(m_unreadable[index]));
    }
    if (m_unreadable.size() > mostNamed) {
        names.append(u"…"_s);
    }
    return tr("The balls of %Ln game(s) cannot be read, so only the total is used: %1. Correct the frames on the Games "
              "page.",
              nullptr, static_cast<int>(m_unreadable.size()))
        .arg(names.join(", "_L1));
}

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
             game.score ? QVariant(*game.score) : QVariant(), game.slot.league, game.slot.week, game.slot.team,
             game.slot.position});
        if (previous != bowler) {
            dropBowlerIfUnused(previous);
        }
    });
    return id;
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
