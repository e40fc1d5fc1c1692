#include "bowling/model/league/league_plan.h"

#include "bowling/model/league/schedule.h"
#include "bowling/model/league/season.h"
#include "bowling/model/names.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numeric>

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

bool hasNoBowlers(const Team &team)
{
    return team.lineUp.count(BowlerId::None) == team.lineUp.size();
}

} // namespace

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
    plan.weekCount = league.regularWeeks();
    plan.firstDate = league.weeks.value(0).date;
    return plan;
}

LeaguePlan LeaguePlan::nextSeason(const League &league, QDate today)
{
    LeaguePlan plan = of(league);
    plan.name = followingSeasonName(league.name);
    plan.earlierRules.clear();
    plan.holidays.clear();
    plan.weeksBefore = 0;
    plan.members.clear();
    for (const BowlerStanding &bowler : Season(league, league.weekCount()).bowlers()) {
        if (bowler.team != noTeam || league.substitutes.contains(bowler.id)) {
            plan.members.insert(bowler.id, {bowler.name, bowler.average, league.members.value(bowler.id).category});
        }
    }
    for (Team &team : plan.teams) {
        team.before = {};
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
        while (team.lineUp.size() > bowlersEach) {
            team.reserves.prepend(team.lineUp.takeLast());
        }
        team.reserves.removeAll(BowlerId::None);
        while (team.lineUp.size() < bowlersEach) {
            team.lineUp.append(team.reserves.isEmpty() ? BowlerId::None : team.reserves.takeFirst());
        }
    }
}

void LeaguePlan::divide(int parts, bool positionRoundEach)
{
    partLengths.clear();
    positionRounds.clear();
    const int count = qBound(1, parts, qMax(1, weekCount));
    for (int part = 0, last = 0; part < count; ++part) {
        const int length = weekCount / count + (part < weekCount % count ? 1 : 0);
        last += length;
        partLengths += count > 1 ? QList{length} : QList<int>();
        positionRounds += positionRoundEach && length > 1 ? QList{last} : QList<int>();
    }
}

void LeaguePlan::dropStrayEntries(const LeaguePlan &start)
{
    const auto isRegular = [this](BowlerId bowler) {
        return std::ranges::any_of(teams, [bowler](const Team &team) { return team.lineUp.contains(bowler); });
    };
    for (qsizetype team = 0; team < teams.size(); ++team) {
        const QList<BowlerId> were = start.teams.value(team).reserves;
        teams[team].reserves.removeIf(
            [&](BowlerId bowler) { return bowler == BowlerId::None || (were.contains(bowler) && isRegular(bowler)); });
    }
    substitutes.removeIf([&](BowlerId bowler) {
        return bowler == BowlerId::None || (teamOf(bowler) != noTeam && start.substitutes.contains(bowler));
    });
    for (const BowlerId bowler : members.keys()) {
        if (teamOf(bowler) == noTeam && !substitutes.contains(bowler) && !start.members.contains(bowler)) {
            members.remove(bowler);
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
    require(weekCount, 1, maxWeeks - playOffWeeks(), tr("A season has %1 to %2 weeks."));
    if (rounds < 1 || gamesPerNight % rounds != 0) {
        throw Error(tr("%1 opponents cannot share a night's %n game(s) equally.", nullptr, gamesPerNight).arg(rounds));
    }
    if (std::accumulate(partLengths.begin(), partLengths.end(), 0) > weekCount) {
        throw Error(tr("The parts of the season add up to more than its %n week(s).", nullptr, weekCount));
    }
    for (const int week : positionRounds + weeksWithoutPoints + QList{qMax(1, weeksBefore)}) {
        if (week < 1 || week > weekCount) {
            throw Error(tr("There is no week %1 in a season of %n week(s).", nullptr, weekCount).arg(week));
        }
    }
    if (hasMoney() && money.lanes > money.fee) {
        throw Error(tr("The lanes cannot take more than the whole fee."));
    }
}

void LeaguePlan::checkRoster() const
{
    QList<BowlerId> bowlers = substitutes;
    QSet<QString> teamKeys;
    for (int team = 0; team < teamCount(); ++team) {
        if (hasNoBowlers(teams[team])) {
            throw Error(
                isSingles()
                    ? tr("Name bowler number %1, or go back and choose fewer bowlers.").arg(team + 1)
                    : tr("Name at least one bowler for %1, or go back and choose fewer teams.").arg(teamName(team)));
        }
        bowlers += teams[team].lineUp + teams[team].reserves;
    }
    for (const BowlerId bowler : std::as_const(bowlers)) {
        if (bowler != BowlerId::None && bowlers.count(bowler) > 1) {
            throw Error(tr("%1 is listed twice. Two bowlers of the same name need an initial or a number.")
                            .arg(nameOf(bowler)));
        }
    }
    for (int team = 0; team < teamCount(); ++team) {
        if (teamKeys.insert(nameKey(teamName(team))); teamKeys.size() <= team) {
            throw Error(tr("Two teams are called %1.").arg(teamName(team)));
        }
    }
}

} // namespace gamenight::bowling
