#include "bowling/store/club_store.h"

#include "bowling/model/marks.h"
#include "bowling/store/club_file.h"
#include "bowling/store/columns.h"
#include "common/model/strings.h"

#include <QDir>

// Opening, and reading games. Writing games, bowlers and sheets have a file each.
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
    game.details = {next().toString(), next().toString(), next().toString(), next().toString()};
    return game;
}

QLatin1StringView detailColumn(GameDetail detail)
{
    return detail == GameDetail::Ball ? "ball"_L1 : detail == GameDetail::Centre ? "centre"_L1 : "pattern"_L1;
}

} // namespace

ClubStore::ClubStore(const QString &dataDir, Mode mode)
    : m_db(mode == Mode::Write   ? openForWriting(filePath(dataDir))
           : mode == Mode::Trial ? openForTrial(filePath(dataDir))
                                 : openForReading(filePath(dataDir)))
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
    m_db->forEach(
        u"SELECT games.id, name, day, number, rules, balls, score, league_id, week, team, position, sheet_id, "
        "ball, centre, pattern, note FROM games LEFT JOIN bowlers ON bowlers.id = bowler_id "_s +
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
    narrow(filter.ball.has_value(), "ifnull(ball, '') = ?"_L1, filter.ball.value_or(QString()));
    narrow(filter.centre.has_value(), "ifnull(centre, '') = ?"_L1, filter.centre.value_or(QString()));
    narrow(filter.pattern.has_value(), "ifnull(pattern, '') = ?"_L1, filter.pattern.value_or(QString()));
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

GameDetails ClubStore::lastDetails(const QString &bowler)
{
    const RecordId id = findBowler(bowler);
    const auto last = [&](GameDetail detail, bool ownOnly) {
        return m_db
            ->value(u"SELECT %1 FROM games WHERE %1 IS NOT NULL AND %2 ORDER BY day DESC, id DESC LIMIT 1"_s.arg(
                        detailColumn(detail), ownOnly ? "bowler_id = ?"_L1 : "1"_L1),
                    ownOnly ? QVariantList{id} : QVariantList())
            .toString();
    };
    const auto lastOfAnyone = [&](GameDetail detail) {
        const QString own = last(detail, true);
        return own.isEmpty() ? last(detail, false) : own;
    };
    return {last(GameDetail::Ball, true), lastOfAnyone(GameDetail::Centre), lastOfAnyone(GameDetail::Pattern)};
}

QStringList ClubStore::detailValues(GameDetail detail)
{
    QStringList values;
    m_db->forEach(u"SELECT %1 FROM games WHERE %1 IS NOT NULL GROUP BY %1 ORDER BY max(day) DESC, max(id) DESC"_s.arg(
                      detailColumn(detail)),
                  {}, [&](const QSqlQuery &row) { values.append(row.value(0).toString()); });
    return values;
}

} // namespace gamenight::bowling
