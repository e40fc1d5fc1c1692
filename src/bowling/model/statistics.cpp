#include "bowling/model/statistics.h"

#include "bowling/model/league/league.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int gamesInSeries = 3;

/// A league and its week, or 0 and a day.
using NightKey = std::pair<qint64, qint64>;
/// A night and the number of a game in it; or no night, and a sheet.
using MeetingKey = std::pair<NightKey, qint64>;
/// A team in a meeting. Outside a league, everybody is on team 0 and meets team 0.
using MeetingSide = std::pair<MeetingKey, int>;

std::optional<NightKey> nightOf(const GameResult &result)
{
    if (result.slot.league != 0) {
        return NightKey{result.slot.league, result.slot.week};
    }
    return result.date.isValid() ? std::optional(NightKey{0, result.date.toJulianDay()}) : std::nullopt;
}

/// Calls visit(meeting, result) for each game that can have met another.
template <typename Visit>
void forEachMeeting(const std::vector<GameResult> &results, Visit visit)
{
    std::optional<NightKey> lastNight;
    int gamesThatNight = 0;
    for (const GameResult &result : results) {
        const auto night = nightOf(result);
        if (result.sheet != 0 && result.slot.league == 0) {
            visit(MeetingKey{{}, result.sheet}, result);
        } else if (night) {
            gamesThatNight = night == lastNight ? gamesThatNight + 1 : 1;
            lastNight = night;
            visit(MeetingKey{*night, result.number > 0 ? result.number : gamesThatNight}, result);
        }
    }
}

/// Games can be stored in any order, so their numbers decide, unless one is unknown or comes twice.
std::vector<GameResult> inOrderOfPlay(const std::vector<GameResult> &night)
{
    std::vector<GameResult> sorted = night;
    std::ranges::sort(sorted, {}, &GameResult::number);
    const bool numbered =
        sorted.front().number > 0 && std::ranges::adjacent_find(sorted, {}, &GameResult::number) == sorted.end();
    return numbered ? sorted : night;
}

void addRack(BallStatistics &statistics, const BowlingGame &game, BallPosition position, const Ball &first)
{
    const bool strike = game.kind(position) == BallKind::Strike;
    statistics.strikes.add(strike);
    statistics.splits.add(first.split);
    statistics.firstBallPins += first.pins;
    if (strike) {
        return;
    }

    const auto second = game.kind({position.frame, position.ball + 1});
    const bool spare = second == BallKind::Spare;
    if (first.leave) {
        LeaveRecord &leave = statistics.leaves[first.leave->bits()];
        leave.pins = *first.leave;
        ++leave.times;
        if (second) {
            leave.converted.add(spare);
        }
    }
    if (!second) {
        return;
    }
    statistics.spares.add(spare);
    if (first.pins == pinCount - 1) {
        statistics.singlePins.add(spare);
    }
    if (first.split) {
        statistics.splitsConverted.add(spare);
    }
}

} // namespace

QDate firstDayOf(RecentPeriod period, QDate today)
{
    const QDate tomorrow = today.addDays(1);
    switch (period) {
    case RecentPeriod::ThirtyDays:
        return tomorrow.addDays(-30);
    case RecentPeriod::ThreeMonths:
        return tomorrow.addMonths(-3);
    case RecentPeriod::TwelveMonths:
        break;
    }
    return tomorrow.addYears(-1);
}

void Rate::add(bool success)
{
    made += success ? 1 : 0;
    ++chances;
}

std::optional<double> Rate::percent() const
{
    return chances > 0 ? std::optional(100.0 * made / chances) : std::nullopt;
}

void BallStatistics::add(const BowlingGame &game)
{
    for (int frame = 0; frame < frameCount; ++frame) {
        for (BallPosition position{frame, 0}; const auto ball = game.ball(position); ++position.ball) {
            if (game.rack(position).value_or(Rack{}).fresh) {
                addRack(*this, game, position, *ball);
            }
        }
    }
}

std::optional<double> BallStatistics::firstBallAverage() const
{
    return strikes.chances > 0 ? std::optional(static_cast<double>(firstBallPins) / strikes.chances) : std::nullopt;
}

std::vector<LeaveRecord> BallStatistics::commonestLeaves(int count) const
{
    std::vector<LeaveRecord> commonest(leaves.begin(), leaves.end());
    std::ranges::sort(commonest, {},
                      [](const LeaveRecord &leave) { return std::pair(-leave.times, leave.pins.bits()); });
    commonest.resize(std::min(commonest.size(), static_cast<size_t>(count)));
    return commonest;
}

std::optional<int> BowlerStatistics::highSeries() const
{
    QHash<NightKey, std::vector<GameResult>> nights;
    for (const GameResult &result : results) {
        if (const auto night = nightOf(result)) {
            nights[*night].push_back(result);
        }
    }
    std::optional<int> best;
    for (const auto &night : std::as_const(nights)) {
        int games = 0;
        int series = 0;
        for (const GameResult &result : inOrderOfPlay(night)) {
            series += result.score;
            if (++games % gamesInSeries == 0) {
                best = std::max(best.value_or(0), std::exchange(series, 0));
            }
        }
    }
    return best;
}

std::vector<AveragePoint> BowlerStatistics::averageOverTime(int maxPoints) const
{
    struct Tally
    {
        int games = 0;
        int pins = 0;
    };
    QMap<QDate, Tally> days;
    for (const GameResult &result : results) {
        if (result.date.isValid()) {
            Tally &day = days[result.date];
            day = {day.games + 1, day.pins + result.score};
        }
    }
    const qsizetype daysInPoint = (days.size() + maxPoints - 1) / maxPoints;
    std::vector<AveragePoint> points;
    Tally point;
    Tally all;
    qsizetype seen = 0;
    for (auto day = days.cbegin(); day != days.cend(); ++day) {
        point = {point.games + day->games, point.pins + day->pins};
        all = {all.games + day->games, all.pins + day->pins};
        ++seen;
        if (seen % daysInPoint == 0 || seen == days.size()) {
            points.push_back({day.key(), point.games, static_cast<double>(point.pins) / point.games,
                              static_cast<double>(all.pins) / all.games});
            point = {};
        }
    }
    return points;
}

void HeadToHead::add(int ours, int theirs)
{
    won += ours > theirs ? 1 : 0;
    lost += ours < theirs ? 1 : 0;
    tied += ours == theirs ? 1 : 0;
}

void ClubStatistics::add(const QString &bowler, const GameResult &result, const BowlingGame &balls)
{
    auto index = m_indices.constFind(bowler);
    if (index == m_indices.cend()) {
        index = m_indices.insert(bowler, m_bowlers.size());
        m_bowlers.push_back({bowler});
    }
    BowlerStatistics &statistics = m_bowlers[*index];
    statistics.results.push_back(result);
    statistics.pins += result.score;
    statistics.highGame = std::max(statistics.highGame, result.score);
    statistics.balls.add(balls);
    if (result.slot.league != 0 && !m_schedules.contains(result.slot.league)) {
        m_schedules.insert(result.slot.league, {});
    }
}

void ClubStatistics::setSchedule(const League &league)
{
    Opponents opponents;
    for (int week = 0; week < league.weekCount(); ++week) {
        for (const Match &match : league.weeks[week].matches) {
            for (const int team : match.teams()) {
                opponents.insert({week + 1, team}, match.opponentOf(team));
            }
        }
    }
    m_schedules.insert(league.id, opponents);
}

std::vector<HeadToHead> ClubStatistics::headToHead(const BowlerStatistics &bowler) const
{
    // By the side that they were bowled against. Of a bowler's two games in one meeting, only the first counts.
    QHash<MeetingSide, int> scores;
    forEachMeeting(bowler.results, [&](const MeetingKey &meeting, const GameResult &ours) {
        const LeagueSlot &slot = ours.slot;
        const MeetingSide against{
            meeting, slot.league == 0 ? 0 : m_schedules.value(slot.league).value({slot.week, slot.team}, noTeam)};
        if (!scores.contains(against)) {
            scores.insert(against, ours.score);
        }
    });

    std::vector<HeadToHead> records;
    for (const BowlerStatistics &other : m_bowlers) {
        if (other.name == bowler.name) {
            continue;
        }
        HeadToHead record{other.name};
        QSet<MeetingKey> met;
        forEachMeeting(other.results, [&](const MeetingKey &meeting, const GameResult &theirs) {
            const auto ours = scores.constFind({meeting, theirs.slot.league == 0 ? 0 : theirs.slot.team});
            if (ours != scores.cend() && !met.contains(meeting)) {
                met.insert(meeting);
                record.add(*ours, theirs.score);
            }
        });
        if (record.games() > 0) {
            records.push_back(record);
        }
    }
    std::ranges::sort(records, {},
                      [](const HeadToHead &record) { return std::pair(-record.games(), record.opponent); });
    return records;
}

} // namespace gamenight::bowling
