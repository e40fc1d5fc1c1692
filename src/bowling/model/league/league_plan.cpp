#include "bowling/model/league/league_plan.h"

#include "bowling/model/league/schedule.h"
#include "bowling/model/league/season.h"
#include "bowling/model/names.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// "Winter 2026-27" gives "Winter 2027-28", "Tuesday" gives "Tuesday 2".
QString followingSeasonName(const QString &name)
{
    static const QRegularExpression ending(u"(?<![0-9])([0-9]{1,4})(?:([-/–])([0-9]{2,4}))?$"_s);
    const QRegularExpressionMatch found = ending.match(name);
    if (!found.hasMatch()) {
        return name + u" 2"_s;
    }
    const auto next = [&](int group) {
        const QString digits = found.captured(group);
        return digits.isEmpty() ? digits : QString::number(digits.toInt() + 1).rightJustified(digits.size(), u'0');
    };
    return name.left(found.capturedStart()) + next(1) + found.captured(2) + next(3);
}

/// The first name that repeats an earlier one, if any.
QString repeatedName(const QStringList &names)
{
    QSet<QString> seen;
    for (const QString &name : names) {
        const QString key = nameKey(name);
        if (!key.isEmpty() && seen.contains(key)) {
            return name;
        }
        seen.insert(key);
    }
    return {};
}

bool hasNoBowlers(const Team &team)
{
    return team.lineUp.join(QString()).isEmpty();
}

void shiftLanes(League &league, int by)
{
    for (Week &week : league.weeks) {
        for (Match &match : week.matches) {
            match.lane = qMax(1, match.lane + by);
        }
    }
}

} // namespace

int weeksInUse(const League &league)
{
    int count = league.weekCount();
    while (count > 0 && !league.weeks[count - 1].isStarted()) {
        --count;
    }
    return count;
}

int suggestedWeeks(int teams)
{
    constexpr int term = 12;
    const int round = weeksInRound(teams);
    return qMin(maxWeeks, qMax(1, term / round) * round);
}

LeaguePlan LeaguePlan::blank(QDate today)
{
    constexpr int usualTeamCount = 4;
    LeaguePlan plan;
    plan.resize(usualTeamCount, plan.teamSize);
    plan.weekCount = suggestedWeeks(usualTeamCount);
    plan.firstDate = today;
    return plan;
}

LeaguePlan LeaguePlan::of(const League &league)
{
    LeaguePlan plan;
    static_cast<LeagueSetup &>(plan) = static_cast<const LeagueSetup &>(league);
    plan.weekCount = league.weekCount();
    plan.firstDate = league.weeks.value(0).date;
    return plan;
}

LeaguePlan LeaguePlan::nextSeason(const League &league, QDate today)
{
    LeaguePlan plan = of(league);
    plan.name = followingSeasonName(league.name);
    for (const BowlerStanding &bowler : Season(league, league.weekCount()).bowlers()) {
        if (bowler.games > 0) {
            plan.enteringAverages.insert(bowler.name, bowler.pins / bowler.games);
        }
    }
    const QDate lastNight = league.weeks.last().date;
    plan.firstDate = lastNight.isValid() ? lastNight.addDays(daysInWeek) : today;
    while (plan.firstDate < today) {
        plan.firstDate = plan.firstDate.addDays(daysInWeek);
    }
    return plan;
}

void LeaguePlan::resize(int teamsWanted, int bowlersEach)
{
    const bool becomesSingles = std::exchange(teamSize, bowlersEach) > 1 && isSingles();
    for (int team = teamCount() - 1; team >= 0 && teamCount() > teamsWanted; --team) {
        if (hasNoBowlers(teams[team])) {
            teams.removeAt(team);
        }
    }
    while (teamCount() > teamsWanted) {
        setAside.append(teams.takeLast());
    }
    while (teamCount() < teamsWanted) {
        teams.append(setAside.isEmpty() ? Team() : setAside.takeLast());
    }
    for (Team &team : teams) {
        if (becomesSingles) {
            team.name.clear();
        }
        team.lineUp.resize(bowlersEach);
    }
}

void LeaguePlan::dropStrayEntries(const LeaguePlan &start)
{
    substitutes.removeIf([&](const QString &bowler) {
        return bowler.isEmpty() || (teamOf(bowler) != noTeam && start.substitutes.contains(bowler));
    });
    for (const QString &bowler : enteringAverages.keys()) {
        if (teamOf(bowler) == noTeam && !substitutes.contains(bowler) && !start.enteringAverages.contains(bowler)) {
            enteringAverages.remove(bowler);
        }
    }
}

void LeaguePlan::checkSeason() const
{
    if (name.trimmed().isEmpty()) {
        throw Error(tr("Give the league a name."));
    }
    const auto require = [](qsizetype value, int low, int high, const QString &message) {
        if (value < low || value > high) {
            throw Error(message.arg(low).arg(high));
        }
    };
    require(teamCount(), minTeams, maxTeams, tr("A league has %1 to %2 teams."));
    require(teamSize, 1, maxTeamSize, tr("A team has %1 to %2 bowlers."));
    require(gamesPerNight, 1, maxGamesPerNight, tr("A league night has %1 to %2 games."));
    require(weekCount, 1, maxWeeks, tr("A season has %1 to %2 weeks."));
}

void LeaguePlan::checkRoster() const
{
    QStringList bowlers = substitutes;
    QStringList teamNames;
    for (int team = 0; team < teamCount(); ++team) {
        if (hasNoBowlers(teams[team])) {
            throw Error(
                isSingles()
                    ? tr("Name bowler number %1, or go back and choose fewer bowlers.").arg(team + 1)
                    : tr("Name at least one bowler for %1, or go back and choose fewer teams.").arg(teamName(team)));
        }
        bowlers += teams[team].lineUp;
        teamNames += teamName(team);
    }
    if (const QString twice = repeatedName(bowlers); !twice.isEmpty()) {
        throw Error(tr("%1 is listed twice. Two bowlers of the same name need an initial or a number.").arg(twice));
    }
    if (const QString twice = repeatedName(teamNames); !twice.isEmpty()) {
        throw Error(tr("Two teams are called %1.").arg(twice));
    }
}

League LeaguePlan::create() const
{
    League league;
    applyTo(league);
    return league;
}

void LeaguePlan::checkFits(const League &league) const
{
    if (teamSize != league.teamSize || gamesPerNight != league.gamesPerNight || teamCount() < league.teamCount()) {
        throw Error(tr("Now that games have been bowled, no team can leave, and the size of teams and the number of "
                       "games cannot change."));
    }
    if (weekCount < weeksInUse(league)) {
        throw Error(tr("Week %1 has scores, so the season cannot end before it.").arg(weeksInUse(league)));
    }
}

void LeaguePlan::applyLineUp(League &league, int week, int team) const
{
    const QList<int> positions = league.regularPositions(week, team);
    QList<Place> &places = league.weeks[week].sides[team].places;
    for (int position = 0; position < teamSize; ++position) {
        const QString &regular = teams[team].lineUp[positions[position]];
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

void LeaguePlan::applyTo(League &league) const
{
    checkSeason();
    checkRoster();
    if (league.isStarted()) {
        checkFits(league);
    } else if (teamSize != league.teamSize || gamesPerNight != league.gamesPerNight ||
               teamCount() != league.teamCount()) {
        league.weeks.clear();
    }
    for (int week = league.weeksBowled(); week < league.weekCount(); ++week) {
        for (int team = 0; team < league.teamCount(); ++team) {
            applyLineUp(league, week, team);
        }
    }
    shiftLanes(league, firstLane - league.firstLane);
    const int weeksKept = teamCount() == league.teamCount() ? league.weekCount() : league.weeksBowled();
    static_cast<LeagueSetup &>(league) = static_cast<const LeagueSetup &>(*this);

    while (league.weekCount() < weekCount) {
        league.weeks.append(
            {.date = league.weeks.isEmpty() ? firstDate : league.weeks.last().date.addDays(daysInWeek)});
    }
    league.weeks.resize(weekCount);
    for (Week &week : league.weeks) {
        while (week.sides.size() < teamCount()) {
            week.sides.append(regularSide(static_cast<int>(week.sides.size())));
        }
    }
    if (firstDate != league.weeks.first().date) {
        moveWeek(league, 0, firstDate);
    }
    drawSchedule(league, weeksKept, StartedWeeks::Keep);
}

} // namespace gamenight::bowling
