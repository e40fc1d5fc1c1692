#include "bowling/model/league/league_plan.h"
#include "bowling/model/league/pairing.h"
#include "bowling/model/league/schedule.h"

#include <algorithm>

// How a plan becomes a league, or changes one.
namespace gamenight::bowling {

namespace {

void shiftLanes(League &league, int by)
{
    if (by == 0) {
        return;
    }
    for (Week &week : league.weeks) {
        for (Match &match : week.matches) {
            match.lane = qMax(1, match.lane + by);
        }
    }
}

void giveTeamsIds(QList<Team> &teams)
{
    int last = std::ranges::max(std::as_const(teams), {}, &Team::id).id;
    for (Team &team : teams) {
        team.id = team.id == noTeam ? ++last : team.id;
    }
}

bool haveSameTeams(const LeagueSetup &one, const LeagueSetup &other)
{
    return std::ranges::equal(one.teams, other.teams, {}, &Team::id, &Team::id);
}

/// The first week whose matches the new set-up outdates.
int firstWeekToDraw(const League &league, const League &before)
{
    int week = before.weeksBowled() + 1;
    while (haveSameTeams(league, before) && week <= qMin(before.regularWeeks(), league.regularWeeks()) &&
           (league.kindOf(week) == WeekKind::Position) == (before.kindOf(week) == WeekKind::Position)) {
        ++week;
    }
    return qMin(week, qMax(0, before.regularWeeks()) + 1);
}

} // namespace

League LeaguePlan::create() const
{
    League league;
    applyTo(league);
    return league;
}

void LeaguePlan::checkFits(const League &league) const
{
    if (teamSize != league.teamSize || gamesPerNight != league.gamesPerNight || rounds != league.rounds ||
        !std::ranges::equal(teams.mid(0, league.teamCount()), league.teams, {}, &Team::id, &Team::id)) {
        throw Error(tr("Now that games have been bowled, no team can leave, and the size of teams and the number of "
                       "games cannot change."));
    }
    if (league.weeksInUse() > league.regularWeeks()) {
        if (weekCount != league.regularWeeks() || playOffWeeks() != league.playOffWeeks()) {
            throw Error(tr("The play-off has begun, so the number of weeks cannot change."));
        }
    } else if (weekCount < league.weeksInUse()) {
        throw Error(tr("Week %1 has scores, so the season cannot end before it.").arg(league.weeksInUse()));
    }
}

void LeaguePlan::applyLineUp(League &league, int week, int team) const
{
    const QList<int> positions = league.regularPositions(week, team);
    QList<Place> &places = league.night(week).sides[team].places;
    for (int position = 0; position < teamSize; ++position) {
        const BowlerId regular = teams[team].lineUp[positions[position]];
        if (regular == league.teams[team].lineUp[positions[position]]) {
            continue;
        }
        for (int game = 0; game < gamesPerNight; ++game) {
            const auto bowledInAdvance = [&](const Place &place) {
                return place.seats[game].isStarted() && place.seats[game].bowler == regular;
            };
            if (Seat &seat = places[position].seats[game];
                !seat.isStarted() && std::ranges::none_of(places, bowledInAdvance)) {
                seat = {.bowler = regular};
            }
        }
    }
}

void LeaguePlan::applyWeeks(League &league, const League &before) const
{
    const int firstToCome = before.weeksBowled() + 1;
    const int firstToDate = before.isStarted() ? firstToCome : 1;
    league.holidays = before.holidays;
    closeHolidays(league, firstToDate);
    league.holidays.clear();
    while (league.weekCount() < weekCount + playOffWeeks()) {
        league.weeks.append(
            {.date = league.weeks.isEmpty() ? firstDate : league.weeks.last().date.addDays(daysInWeek)});
    }
    league.weeks.resize(weekCount + playOffWeeks());
    if (firstDate != league.night(1).date) {
        moveWeek(league, 1, firstDate);
    }
    league.holidays = holidays;
    skipHolidays(league, firstToDate);

    for (int week = 1; week <= league.weekCount(); ++week) {
        Week &night = league.night(week);
        while (night.sides.size() < teamCount()) {
            night.sides.append(regularSide(static_cast<int>(night.sides.size())));
        }
        const bool wasPlayOff = week > before.regularWeeks();
        if (week >= qMin(firstToCome, before.regularWeeks() + 1) && !night.isStarted() &&
            (!haveSameTeams(league, before) || wasPlayOff != (week > weekCount))) {
            night.pairing = Week::Pairing::Open;
        }
    }
}

void LeaguePlan::applyGrid(League &league) const
{
    const auto hasTeams = [this](const Match &match) { return match.home < teamCount() && match.away < teamCount(); };
    for (int week = 1; week <= qMin(static_cast<int>(grid.size()), weekCount); ++week) {
        const Week &given = grid[week - 1];
        if (league.night(week).isStarted()) {
            continue;
        }
        if (!std::ranges::all_of(given.matches, hasTeams) ||
            (!given.matches.isEmpty() && given.matches.size() != qsizetype{teamCount() + 1} / 2 * rounds)) {
            throw Error(tr("The schedule that was pasted is for another number of teams. Paste it again, or drop it."));
        }
        if (given.date.isValid()) {
            moveWeek(league, week, given.date);
        }
        if (!given.matches.isEmpty() && league.kindOf(week) != WeekKind::Position) {
            league.night(week).matches = given.matches;
            league.night(week).pairing = Week::Pairing::ByHand;
        }
    }
}

void LeaguePlan::applyTo(League &league) const
{
    checkSeason();
    checkRoster();
    if (league.isStarted()) {
        checkFits(league);
    } else if (teamSize != league.teamSize || gamesPerNight != league.gamesPerNight || rounds != league.rounds ||
               !haveSameTeams(*this, league)) {
        league.weeks.clear();
    }
    const League before = league;
    for (int week = league.isStarted() ? league.weeksBowled() + 1 : 1; week <= league.weekCount(); ++week) {
        for (int team = 0; team < league.teamCount(); ++team) {
            applyLineUp(league, week, team);
        }
    }
    shiftLanes(league, firstLane - league.firstLane);
    static_cast<LeagueSetup &>(league) = static_cast<const LeagueSetup &>(*this);
    giveTeamsIds(league.teams);
    applyWeeks(league, before);
    applyGrid(league);
    drawSchedule(league, firstWeekToDraw(league, before), SettledWeeks::Keep);
    pairByStandings(league);
}

} // namespace gamenight::bowling
