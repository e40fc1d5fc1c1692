#pragma once

#include "bowling/model/ball_statistics.h"
#include "bowling/model/game_details.h"
#include "bowling/model/league_slot.h"

#include <QDate>
#include <QHash>
#include <QMap>
#include <QStringList>

namespace gamenight::bowling {

struct League;

enum class RecentPeriod { ThirtyDays, ThreeMonths, TwelveMonths };

/// The first day of a period whose last is today.
[[nodiscard]] QDate firstDayOf(RecentPeriod period, QDate today);

/// A finished game, without its balls.
struct GameResult
{
    int score = 0;
    /// Null if unknown.
    QDate date = {};
    /// The bowler's first, second... game of that night; 0 if unknown.
    int number = 0;
    qint64 sheet = 0;
    LeagueSlot slot = {};
    GameDetails details = {};
    /// ClubStatistics counts them from the balls.
    MarkRates marks = {};
};

/// A bowler's games of one night, in the order of play.
using Night = std::vector<const GameResult *>;

struct Series
{
    int pins = 0;
    QDate date;
};

struct BowlerStatistics
{
    QString name;
    /// In the order bowled. Never empty.
    std::vector<GameResult> results = {};
    int pins = 0;
    int highGame = 0;
    BallStatistics balls = {};

    [[nodiscard]] int games() const { return static_cast<int>(results.size()); }
    /// Without its fraction, as leagues count it.
    [[nodiscard]] int average() const { return pins / games(); }
    /// In the order bowled. League and practice games make separate nights, and undated practice games none.
    [[nodiscard]] std::vector<Night> nights() const;
    /// The best of the games 1 to 3, 4 to 6... of one night.
    [[nodiscard]] std::optional<Series> bestSeries() const;
    [[nodiscard]] std::optional<int> highSeries() const;
};

/// One bowler's record against another, without handicap.
struct HeadToHead
{
    QString opponent;
    int won = 0;
    int lost = 0;
    int tied = 0;

    void add(int ours, int theirs);
    [[nodiscard]] int games() const { return won + lost + tied; }
};

/// Who bowled last: those of the latest sheet or, if no game is on one, of the latest day.
struct LastBowling
{
    qint64 sheet = 0;
    QStringList bowlers = {};
};

class ClubStatistics
{
public:
    /// Games come in the order bowled. One known only by its total has no balls.
    void add(const QString &bowler, const GameResult &result, const BowlingGame &balls = {});
    /// The leagues that have a game here.
    [[nodiscard]] QList<qint64> leagues() const { return m_schedules.keys(); }
    /// Tells who met whom in a league. Until then, its games meet no other.
    void setSchedule(const League &league);

    /// In the order of their first games.
    [[nodiscard]] const std::vector<BowlerStatistics> &bowlers() const { return m_bowlers; }
    /// Null if that bowler has no game here.
    [[nodiscard]] const BowlerStatistics *find(const QString &name) const;
    [[nodiscard]] LastBowling lastBowling() const;
    /// Against each bowler met, the most often met first. Two league games meet when they are the same game of a
    /// match, on opposite sides. Two others meet when they are on one sheet or, being on none, are the same game of
    /// one day.
    [[nodiscard]] std::vector<HeadToHead> headToHead(const BowlerStatistics &bowler) const;

private:
    /// The opposing team, by week and game, then team.
    using Opponents = QHash<std::pair<std::pair<int, int>, int>, int>;

    QHash<qint64, Opponents> m_schedules;
    std::vector<BowlerStatistics> m_bowlers;
    QHash<QString, size_t> m_indices;
};

} // namespace gamenight::bowling
