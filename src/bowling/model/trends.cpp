#include "bowling/model/trends.h"

#include <algorithm>
#include <deque>

namespace gamenight::bowling {

void GameTally::add(const GameResult &result)
{
    ++games;
    pins += result.score;
    highGame = std::max(highGame, result.score);
    marks += result.marks;
}

std::vector<FormPoint> formOverTime(const BowlerStatistics &bowler)
{
    QMap<QDate, Night> days;
    for (const GameResult &result : bowler.results) {
        if (result.date.isValid()) {
            days[result.date].push_back(&result);
        }
    }
    std::vector<FormPoint> points;
    std::deque<const GameResult *> latest;
    for (auto day = days.cbegin(); day != days.cend(); ++day) {
        const bool afterBreak = points.empty() || points.back().date.daysTo(day.key()) > longestBreakInDays;
        if (afterBreak) {
            latest.clear();
        }
        FormPoint point{day.key(), {}, {}, afterBreak};
        for (const GameResult *result : *day) {
            point.night.add(*result);
            latest.push_back(result);
        }
        while (std::ssize(latest) > gamesInForm) {
            latest.pop_front();
        }
        for (const GameResult *result : latest) {
            point.form.add(*result);
        }
        points.push_back(point);
    }
    return points;
}

ScoreSpread scoreSpread(const BowlerStatistics &bowler)
{
    constexpr int narrowBand = 10;
    constexpr int mostNarrowBands = 12;
    std::vector<int> scores;
    scores.reserve(bowler.results.size());
    for (const GameResult &result : bowler.results) {
        scores.push_back(result.score);
    }
    std::ranges::sort(scores);

    ScoreSpread spread;
    spread.width = scores.back() - scores.front() < narrowBand * mostNarrowBands ? narrowBand : 2 * narrowBand;
    spread.lowest = scores.front() / spread.width * spread.width;
    spread.games.resize(static_cast<size_t>((scores.back() - spread.lowest) / spread.width) + 1);
    for (const int score : scores) {
        ++spread.games[static_cast<size_t>((score - spread.lowest) / spread.width)];
    }
    const size_t quarter = scores.size() / 4;
    spread.usualLow = scores[quarter];
    spread.usualHigh = scores[scores.size() - 1 - quarter];
    return spread;
}

QMap<int, GameTally> byGameOfNight(const BowlerStatistics &bowler)
{
    QMap<int, GameTally> tallies;
    for (const Night &night : bowler.nights()) {
        if (night.size() < 2) {
            continue;
        }
        int place = 0;
        for (const GameResult *result : night) {
            ++place;
            tallies[result->number > 0 ? result->number : place].add(*result);
        }
    }
    return tallies;
}

QMap<QString, GameTally> groupGames(const BowlerStatistics &bowler,
                                    const std::function<QString(const GameResult &)> &nameOf)
{
    QMap<QString, GameTally> groups;
    for (const GameResult &result : bowler.results) {
        groups[nameOf(result)].add(result);
    }
    return groups;
}

std::vector<GameResult> bestGames(const BowlerStatistics &bowler, int count)
{
    std::vector<GameResult> best = bowler.results;
    std::ranges::stable_sort(best, std::greater(), &GameResult::score);
    best.resize(std::min(best.size(), static_cast<size_t>(count)));
    return best;
}

} // namespace gamenight::bowling
