#include "bowling/model/league/schedule.h"

#include <QHash>

#include <algorithm>
#include <limits>

namespace gamenight::bowling {

namespace {

/// What the weeks drawn so far have given each team.
class ScheduleHistory
{
public:
    /// A position round is no part of the round robin.
    void add(const QList<Match> &matches, bool countsAsMeeting)
    {
        for (const Match &match : matches) {
            m_meetings[meeting(match)] += countsAsMeeting ? 1 : 0;
            m_homeLead[match.home] += match.isBye() ? 0 : 1;
            --m_homeLead[match.away];
            for (const int team : match.teams()) {
                ++m_visits[{team, match.lane}];
                m_lastLane[team] = match.lane;
            }
        }
    }

    [[nodiscard]] int meetings(const Match &match) const { return m_meetings[meeting(match)]; }
    /// How many more times a team has been at home than away.
    [[nodiscard]] int homeLead(int team) const { return m_homeLead.value(team); }

    /// Grows with the visits that the match's teams have paid to a pair, the last week's counting more.
    [[nodiscard]] int familiarity(const Match &match, int lane) const
    {
        int sum = 0;
        for (const int team : {match.home, match.away}) {
            const int visits = m_visits.value({team, lane});
            sum += 2 * visits * visits + (m_lastLane.value(team) == lane ? 1 : 0);
        }
        return sum;
    }

private:
    static size_t meeting(const Match &match)
    {
        const int cell = (qMin(match.home, match.away) + 1) * (maxTeams + 1) + qMax(match.home, match.away) + 1;
        return static_cast<size_t>(cell);
    }

    std::vector<int> m_meetings = std::vector<int>(size_t{maxTeams + 1} * (maxTeams + 1));
    QHash<std::pair<int, int>, int> m_visits;
    QHash<int, int> m_homeLead;
    QHash<int, int> m_lastLane;
};

/// The circle method: one team stays put while the others turn around it. The first round is 1-2, 3-4 and so on.
QList<Match> circleRound(int teams, int round)
{
    const int turning = weeksInRound(teams);
    const auto teamAt = [&](int spot) {
        const int turned = (spot + round) % turning;
        if (turned == 0) {
            return turning - 1;
        }
        return turned <= turning / 2 ? 2 * (turned - 1) : 2 * (turning - turned) - 1;
    };
    QList<Match> matches;
    for (int spot = 1; spot <= turning / 2; ++spot) {
        matches.append({.home = teamAt(spot), .away = teamAt(turning - spot)});
    }
    matches.append({.home = teamAt(0), .away = turning < teams ? turning : noTeam});
    return matches;
}

QList<Match> freshestRound(int teams, const ScheduleHistory &history)
{
    QList<Match> best;
    int fewest = std::numeric_limits<int>::max();
    for (int round = 0; round < weeksInRound(teams); ++round) {
        const QList<Match> matches = circleRound(teams, round);
        int meetings = 0;
        for (const Match &match : matches) {
            meetings += history.meetings(match);
        }
        if (meetings < fewest) {
            fewest = meetings;
            best = matches;
        }
    }
    return best;
}

/// Earlier weeks that were imported or rearranged fit no round of the circle: trades opponents to avoid their repeats.
void avoidRepeats(QList<Match> &matches, const ScheduleHistory &history)
{
    const auto trade = [&](Match &one, Match &other, int &given) {
        const int before = history.meetings(one) + history.meetings(other);
        std::swap(given, other.home);
        const bool better = history.meetings(one) + history.meetings(other) < before;
        if (!better) {
            std::swap(given, other.home);
        }
        return better;
    };
    for (bool improved = true; improved;) {
        improved = false;
        for (Match &one : matches) {
            for (Match &other : matches) {
                // A bye stays on the away side.
                improved = trade(one, other, one.home) || (!one.isBye() && trade(one, other, one.away)) || improved;
            }
        }
    }
}

/// Trades lanes between two matches for as long as that shows the teams newer ones.
void spreadOverLanes(QList<Match> &matches, const ScheduleHistory &history)
{
    const QList<Match> drawn = matches;
    QList<QList<int>> familiarity;
    QList<qsizetype> pairs;
    for (const Match &match : drawn) {
        pairs << familiarity.size();
        familiarity.emplaceBack();
        for (const Match &other : drawn) {
            familiarity.last() << history.familiarity(match, other.lane);
        }
    }
    const auto cost = [&](qsizetype match, qsizetype onLanesOf) {
        return familiarity.at(match).at(pairs.at(onLanesOf));
    };
    for (bool improved = true; improved;) {
        improved = false;
        for (qsizetype one = 0; one < drawn.size(); ++one) {
            for (qsizetype other = 0; other < drawn.size(); ++other) {
                if (cost(one, other) + cost(other, one) < cost(one, one) + cost(other, other)) {
                    pairs.swapItemsAt(one, other);
                    improved = true;
                }
            }
        }
    }
    for (qsizetype match = 0; match < drawn.size(); ++match) {
        matches[match].lane = drawn[pairs[match]].lane;
    }
}

QList<Match> drawRound(const League &league, const ScheduleHistory &history, int round)
{
    QList<Match> matches = freshestRound(league.teamCount(), history);
    avoidRepeats(matches, history);
    int lane = league.firstLane;
    for (Match &match : matches) {
        match.round = round;
        match.lane = std::exchange(lane, lane + lanesPerMatch);
        if (!match.isBye() && history.homeLead(match.home) > history.homeLead(match.away)) {
            std::swap(match.home, match.away);
        }
    }
    spreadOverLanes(matches, history);
    return matches;
}

} // namespace

int weeksInRound(int teams)
{
    return teams % 2 == 0 ? teams - 1 : teams;
}

void drawSchedule(League &league, int fromWeek, SettledWeeks settled)
{
    ScheduleHistory history;
    for (int week = 1; week <= league.regularWeeks() && fromWeek <= league.regularWeeks(); ++week) {
        const Week &known = std::as_const(league).night(week);
        const bool inRobin = league.kindOf(week) != WeekKind::Position;
        const bool isSettled = known.isStarted() || known.pairing == Week::Pairing::ByHand;
        if (week < fromWeek || (settled == SettledWeeks::Keep && isSettled)) {
            history.add(known.matches, inRobin);
            continue;
        }
        Week &night = league.night(week);
        night.matches.clear();
        for (int round = 0; round < league.rounds; ++round) {
            const QList<Match> matches = drawRound(league, history, round);
            history.add(matches, inRobin);
            night.matches += matches;
        }
        night.sortMatches();
    }
}

} // namespace gamenight::bowling
