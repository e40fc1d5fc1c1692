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
    void add(const QList<Match> &matches)
    {
        for (const Match &match : matches) {
            ++m_meetings[meeting(match)];
            m_homeLead[match.home] += match.isBye() ? 0 : 1;
            --m_homeLead[match.away];
            for (const int team : match.teams()) {
                ++m_visits[{team, match.lane}];
                m_lastLane[team] = match.lane;
            }
        }
    }

    [[nodiscard]] int meetings(const Match &match) const { return m_meetings.value(meeting(match)); }
    /// How many more times a team has been at home than away.
    [[nodiscard]] int homeLead(int team) const { return m_homeLead.value(team); }

    /// Grows with the visits that the match's teams have paid to a pair, the last week's counting more.
    [[nodiscard]] int familiarity(const Match &match, int lane) const
    {
        int sum = 0;
        for (const int team : match.teams()) {
            const int visits = m_visits.value({team, lane});
            sum += 2 * visits * visits + (m_lastLane.value(team) == lane ? 1 : 0);
        }
        return sum;
    }

private:
    static std::pair<int, int> meeting(const Match &match) { return std::minmax(match.home, match.away); }

    QHash<std::pair<int, int>, int> m_meetings;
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
    for (bool improved = true; improved;) {
        improved = false;
        for (Match &one : matches) {
            for (Match &other : matches) {
                const int kept = history.familiarity(one, one.lane) + history.familiarity(other, other.lane);
                if (history.familiarity(one, other.lane) + history.familiarity(other, one.lane) < kept) {
                    std::swap(one.lane, other.lane);
                    improved = true;
                }
            }
        }
    }
}

void sortByLane(QList<Match> &matches)
{
    std::sort(matches.begin(), matches.end(), [](const Match &a, const Match &b) { return a.lane < b.lane; });
}

int firstFreeLane(const QList<Match> &matches, int lane)
{
    while (std::ranges::any_of(matches, [&](const Match &match) { return qAbs(match.lane - lane) < lanesPerMatch; })) {
        lane += lanesPerMatch;
    }
    return lane;
}

} // namespace

int weeksInRound(int teams)
{
    return teams % 2 == 0 ? teams - 1 : teams;
}

void drawSchedule(League &league, int fromWeek, StartedWeeks started)
{
    ScheduleHistory history;
    for (int week = 0; week < league.weekCount(); ++week) {
        QList<Match> &matches = league.weeks[week].matches;
        if (week >= fromWeek && (started == StartedWeeks::Draw || !league.weeks[week].isStarted())) {
            matches = freshestRound(league.teamCount(), history);
            avoidRepeats(matches, history);
            int lane = league.firstLane;
            for (Match &match : matches) {
                match.lane = std::exchange(lane, lane + lanesPerMatch);
                if (!match.isBye() && history.homeLead(match.home) > history.homeLead(match.away)) {
                    std::swap(match.home, match.away);
                }
            }
            spreadOverLanes(matches, history);
            sortByLane(matches);
        }
        history.add(matches);
    }
}

void pairTeams(League &league, int week, int team, int opponent)
{
    Week &night = league.weeks[week];
    const int present = night.matchOf(team);
    if (present >= 0 && night.matches[present].opponentOf(team) == opponent) {
        return;
    }
    QList<int> lanes;
    QList<int> leftOver;
    // Looking for noTeam finds the week's bye, whose team then gets an opponent.
    for (const int leaving : {team, opponent}) {
        const int index = night.matchOf(leaving);
        if (index >= 0 && (leaving != noTeam || !leftOver.isEmpty())) {
            const Match former = night.matches.takeAt(index);
            lanes.append(former.lane);
            if (former.opponentOf(leaving) != noTeam) {
                leftOver.append(former.opponentOf(leaving));
            }
        }
    }
    const auto add = [&](int home, int away) {
        const int lane = firstFreeLane(night.matches, lanes.isEmpty() ? league.firstLane : lanes.takeFirst());
        night.matches.append({.home = home, .away = away, .lane = lane});
    };
    add(team, opponent);
    if (!leftOver.isEmpty()) {
        add(leftOver.first(), leftOver.value(1, noTeam));
    }
    sortByLane(night.matches);
}

void giveBye(League &league, int week, int team)
{
    Week &night = league.weeks[week];
    const int index = night.matchOf(team);
    if (index >= 0 && night.matches[index].isBye()) {
        return;
    }
    if (index >= 0) {
        night.matches[index] = {.home = night.matches[index].opponentOf(team), .lane = night.matches[index].lane};
    }
    night.matches.append({.home = team, .lane = firstFreeLane(night.matches, league.firstLane)});
    sortByLane(night.matches);
}

void moveToLane(League &league, int week, int match, int lane)
{
    QList<Match> &matches = league.weeks[week].matches;
    const int former = std::exchange(matches[match].lane, lane);
    for (int other = 0; other < matches.size(); ++other) {
        if (other != match && qAbs(matches[other].lane - lane) < lanesPerMatch) {
            QList<Match> rest = matches;
            rest.removeAt(other);
            matches[other].lane = firstFreeLane(rest, former);
        }
    }
    sortByLane(matches);
}

void moveWeek(League &league, int week, QDate date)
{
    const QDate former = league.weeks[week].date;
    for (int later = week; later < league.weekCount(); ++later) {
        QDate &moved = league.weeks[later].date;
        const bool dated = former.isValid() && moved.isValid();
        moved = date.addDays(dated ? former.daysTo(moved) : qint64{daysInWeek} * (later - week));
    }
}

} // namespace gamenight::bowling
