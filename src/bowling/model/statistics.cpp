#include "bowling/model/statistics.h"

#include "bowling/model/league/league.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr size_t gamesInSeries = 3;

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
Night inOrderOfPlay(const Night &night)
{
    Night sorted = night;
    std::ranges::sort(sorted, {}, &GameResult::number);
    const bool numbered =
        sorted.front()->number > 0 && std::ranges::adjacent_find(sorted, {}, &GameResult::number) == sorted.end();
    return numbered ? sorted : night;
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

std::vector<Night> BowlerStatistics::nights() const
{
    std::vector<Night> found;
    QHash<NightKey, size_t> places;
    for (const GameResult &result : results) {
        if (const auto night = nightOf(result)) {
            if (!places.contains(*night)) {
                places.insert(*night, found.size());
                found.emplace_back();
            }
            found[places.value(*night)].push_back(&result);
        }
    }
    std::ranges::transform(found, found.begin(), inOrderOfPlay);
    return found;
}

std::optional<Series> BowlerStatistics::bestSeries() const
{
    std::optional<Series> best;
    for (const Night &night : nights()) {
        for (size_t first = 0; first + gamesInSeries <= night.size(); first += gamesInSeries) {
            const int series = night[first]->score + night[first + 1]->score + night[first + 2]->score;
            if (!best || series > best->pins) {
                best = Series{series, night[first]->date};
            }
        }
    }
    return best;
}

std::optional<int> BowlerStatistics::highSeries() const
{
    const auto best = bestSeries();
    return best ? std::optional(best->pins) : std::nullopt;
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
    statistics.results.back().marks = statistics.balls.add(balls);
    if (result.slot.league != 0 && !m_schedules.contains(result.slot.league)) {
        m_schedules.insert(result.slot.league, {});
    }
}

const BowlerStatistics *ClubStatistics::find(const QString &name) const
{
    return m_indices.contains(name) ? &m_bowlers[m_indices.value(name)] : nullptr;
}

LastBowling ClubStatistics::lastBowling() const
{
    const auto when = [](const GameResult &result) { return std::pair(result.sheet, result.date); };
    std::pair<qint64, QDate> latest;
    QStringList names;
    for (const BowlerStatistics &bowler : m_bowlers) {
        const auto theirs = when(*std::ranges::max_element(bowler.results, {}, when));
        if (latest < theirs) {
            latest = theirs;
            names.clear();
        }
        if (theirs == latest) {
            names << bowler.name;
        }
    }
    return {latest.first, names};
}

void ClubStatistics::setSchedule(const League &league)
{
    Opponents opponents;
    for (int week = 1; week <= league.weekCount(); ++week) {
        for (const Match &match : league.night(week).matches) {
            for (int game = 0; game < league.gamesPerMatch() && !match.isBye(); ++game) {
                const std::pair when(week, match.round * league.gamesPerMatch() + game + 1);
                opponents.insert({when, league.teams[match.home].id}, league.teams[match.away].id);
                opponents.insert({when, league.teams[match.away].id}, league.teams[match.home].id);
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
            meeting,
            slot.league == 0 ? 0 : m_schedules.value(slot.league).value({{slot.week, ours.number}, slot.team}, noTeam)};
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
