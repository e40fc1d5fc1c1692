#include "bowling/model/league/schedule.h"

#include <algorithm>

// Changes to a schedule that is drawn: its opponents, lanes and dates.
namespace gamenight::bowling {

namespace {

int firstFreeLane(const QList<Match> &matches, int lane)
{
    while (std::ranges::any_of(matches, [&](const Match &match) { return qAbs(match.lane - lane) < lanesPerMatch; })) {
        lane += lanesPerMatch;
    }
    return lane;
}

QList<Match> matchesOfRound(const Week &night, int round)
{
    QList<Match> matches = night.matches;
    matches.removeIf([round](const Match &match) { return match.round != round; });
    return matches;
}

} // namespace

void pairTeams(League &league, int week, int team, int opponent, int round)
{
    Week &night = league.night(week);
    const int present = night.matchOf(team, round);
    if (present >= 0 && night.matches[present].opponentOf(team) == opponent) {
        return;
    }
    QList<int> lanes;
    QList<int> leftOver;
    // Looking for noTeam finds the week's bye, whose team then gets an opponent.
    for (const int leaving : {team, opponent}) {
        const int index = night.matchOf(leaving, round);
        if (index >= 0 && (leaving != noTeam || !leftOver.isEmpty())) {
            const Match former = night.matches.takeAt(index);
            lanes.append(former.lane);
            if (former.opponentOf(leaving) != noTeam) {
                leftOver.append(former.opponentOf(leaving));
            }
        }
    }
    const auto add = [&](int home, int away) {
        const int lane =
            firstFreeLane(matchesOfRound(night, round), lanes.isEmpty() ? league.firstLane : lanes.takeFirst());
        night.matches.append({.home = home, .away = away, .lane = lane, .round = round});
    };
    add(team, opponent);
    // Whoever loses their place in a play-off does not bowl.
    if (leftOver.size() > (league.kindOf(week) == WeekKind::PlayOff ? 1 : 0)) {
        add(leftOver.first(), leftOver.value(1, noTeam));
    }
    night.sortMatches();
}

void giveBye(League &league, int week, int team, int round)
{
    Week &night = league.night(week);
    const int index = night.matchOf(team, round);
    if (index >= 0 && night.matches[index].isBye()) {
        return;
    }
    if (index >= 0) {
        Match &match = night.matches[index];
        match = {.home = match.opponentOf(team), .lane = match.lane, .round = round};
    }
    const int lane = firstFreeLane(matchesOfRound(night, round), league.firstLane);
    night.matches.append({.home = team, .lane = lane, .round = round});
    night.sortMatches();
}

QList<int> leagueLanes(const League &league)
{
    QList<int> lanes;
    for (int pair = 0; 2 * pair < league.teamCount(); ++pair) {
        lanes << league.firstLane + pair * lanesPerMatch;
    }
    return lanes;
}

void moveToLane(League &league, int week, int match, int lane)
{
    Week &night = league.night(week);
    const int former = std::exchange(night.matches[match].lane, lane);
    const int round = night.matches[match].round;
    for (int index = 0; index < night.matches.size(); ++index) {
        Match &other = night.matches[index];
        if (index != match && other.round == round && qAbs(other.lane - lane) < lanesPerMatch) {
            other.lane = -lanesPerMatch;
            other.lane = firstFreeLane(matchesOfRound(night, round), former);
        }
    }
    night.sortMatches();
}

void moveWeek(League &league, int week, QDate date)
{
    closeHolidays(league, week + 1);
    const QDate former = league.night(week).date;
    for (int later = week; later <= league.weekCount(); ++later) {
        QDate &moved = league.night(later).date;
        const bool dated = former.isValid() && moved.isValid();
        moved = date.addDays(dated ? former.daysTo(moved) : qint64{daysInWeek} * (later - week));
    }
    skipHolidays(league, week + 1);
}

void skipHolidays(League &league, int fromWeek)
{
    qint64 delay = 0;
    for (int week = fromWeek; week <= league.weekCount() && !league.holidays.isEmpty(); ++week) {
        QDate &date = league.night(week).date;
        while (date.isValid() && league.holidays.contains(date.addDays(delay))) {
            delay += daysInWeek;
        }
        date = date.addDays(delay);
    }
}

void closeHolidays(League &league, int fromWeek)
{
    for (int week = league.weekCount(); week >= qMax(2, fromWeek) && !league.holidays.isEmpty(); --week) {
        const QDate before = league.night(week - 1).date;
        const QDate date = league.night(week).date;
        const auto skipped = std::ranges::count_if(league.holidays, [&](QDate holiday) {
            return before.isValid() && holiday > before && holiday < date && holiday.dayOfWeek() == date.dayOfWeek();
        });
        for (int later = week; later <= league.weekCount(); ++later) {
            league.night(later).date = league.night(later).date.addDays(-daysInWeek * skipped);
        }
    }
}

} // namespace gamenight::bowling
