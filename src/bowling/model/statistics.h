#pragma once

#include "bowling/model/bowling_game.h"
#include "bowling/model/league_slot.h"

#include <QDate>
#include <QHash>
#include <QMap>

namespace gamenight::bowling {

struct League;

enum class RecentPeriod { ThirtyDays, ThreeMonths, TwelveMonths };

/// The first day of a period whose last is today.
[[nodiscard]] QDate firstDayOf(RecentPeriod period, QDate today);

/// How often something was done, out of the chances to do it.
struct Rate
{
    int made = 0;
    int chances = 0;

    void add(bool success);
    /// Nothing without a chance.
    [[nodiscard]] std::optional<double> percent() const;

    bool operator==(const Rate &) const = default;
};

struct LeaveRecord
{
    PinSet pins;
    int times = 0;
    /// A leave of the last ball of a game gives no chance to convert it.
    Rate converted = {};
};

/// What games known ball by ball say. Each rack counts, so a tenth frame may give up to three.
struct BallStatistics
{
    /// Out of all racks, like the splits.
    Rate strikes;
    Rate splits;
    /// Out of the racks that got a second ball.
    Rate spares;
    Rate singlePins;
    Rate splitsConverted;
    int firstBallPins = 0;
    /// By the bits of their pins.
    QMap<unsigned, LeaveRecord> leaves;

    void add(const BowlingGame &game);
    /// Without a chance if no game records a split or a leave: counts alone do not tell that there was none.
    [[nodiscard]] Rate knownSplits() const { return splits.made == 0 && leaves.isEmpty() ? Rate() : splits; }
    [[nodiscard]] std::optional<double> firstBallAverage() const;
    /// The most frequent first.
    [[nodiscard]] std::vector<LeaveRecord> commonestLeaves(int count) const;
};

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
};

/// One or more nights in the chart of a bowler's average.
struct AveragePoint
{
    /// The last of these nights.
    QDate date;
    int games = 0;
    double average = 0;
    /// Over all the dated games up to then.
    double runningAverage = 0;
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
    /// The best of the games 1 to 3, 4 to 6... of one night. League and practice games make separate nights.
    [[nodiscard]] std::optional<int> highSeries() const;
    /// A point a night, or several nights a point where there would be more than asked for.
    [[nodiscard]] std::vector<AveragePoint> averageOverTime(int maxPoints) const;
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
    /// Against each bowler met, the most often met first. Two league games meet when they are the same game of a
    /// match, on opposite sides. Two others meet when they are on one sheet or, being on none, are the same game of
    /// one day.
    [[nodiscard]] std::vector<HeadToHead> headToHead(const BowlerStatistics &bowler) const;

private:
    /// The opposing team, by week and team.
    using Opponents = QHash<std::pair<int, int>, int>;

    QHash<qint64, Opponents> m_schedules;
    std::vector<BowlerStatistics> m_bowlers;
    QHash<QString, size_t> m_indices;
};

} // namespace gamenight::bowling
