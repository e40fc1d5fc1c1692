#pragma once

#include "bowling/model/league/league_plan.h"
#include "bowling/model/league/night_edits.h"

namespace gamenight::bowling {

/// Names beyond the line-up are reserves, and an empty one is a vacancy.
inline void addTeam(LeaguePlan &plan, const QString &name, const QStringList &bowlers)
{
    Team team{.name = name};
    for (const QString &bowler : bowlers) {
        (team.lineUp.size() < plan.teamSize ? team.lineUp : team.reserves).append(plan.enrol(bowler));
    }
    team.lineUp += QList<BowlerId>(plan.teamSize - team.lineUp.size(), BowlerId::None);
    plan.teams.append(team);
}

/// Two teams of two over three weeks. At 90% of 220 their handicaps are: Ann (150) 63, Bob (180) 36, Cy (200) 18,
/// Di (140) 72, and the substitute Eve (100) 108.
inline LeaguePlan samplePlan()
{
    LeaguePlan plan;
    plan.name = "Tuesday";
    plan.teamSize = 2;
    addTeam(plan, "Owls", {"Ann", "Bob"});
    addTeam(plan, "Foxes", {"Cy", "Di"});
    plan.substitutes = {plan.enrol("Eve")};
    for (const auto &[name, average] : {std::pair("Ann", 150), {"Bob", 180}, {"Cy", 200}, {"Di", 140}, {"Eve", 100}}) {
        plan.members[plan.findBowler(name)].enteringAverage = average;
    }
    plan.weekCount = 3;
    plan.firstDate = QDate(2027, 1, 5);
    return plan;
}

/// Scratch singles of one game a night for one point, between A, B, C and so on.
inline LeaguePlan singlesPlan(int bowlers, int weeks)
{
    LeaguePlan plan;
    plan.name = "Singles";
    plan.teamSize = 1;
    plan.gamesPerNight = 1;
    plan.rules = {.handicapPercent = 0, .stakes = {.game = 1, .total = 0}};
    for (int bowler = 0; bowler < bowlers; ++bowler) {
        addTeam(plan, {}, {QString(QChar('A' + bowler))});
    }
    plan.weekCount = weeks;
    plan.firstDate = QDate(2027, 1, 5);
    return plan;
}

inline QStringList namesOf(const LeagueSetup &league, const QList<BowlerId> &bowlers)
{
    QStringList names;
    for (const BowlerId bowler : bowlers) {
        names << league.nameOf(bowler);
    }
    return names;
}

inline QString nameAt(const League &league, const SeatId &at)
{
    return league.nameOf(league.seat(at).bowler);
}

inline std::optional<int> enteringAverage(const LeagueSetup &league, const QString &name)
{
    return league.members.value(league.findBowler(name)).enteringAverage;
}

/// The games of one position, from that seat on.
inline void bowlSeries(League &league, SeatId at, const QList<int> &scores)
{
    for (const int pins : scores) {
        NightEditor(league).setScore(at, pins);
        ++at.game;
    }
}

/// Owls:  330 340 330 = 1000 scratch; with 99 a game, 429 439 429 = 1297.
/// Foxes: 330 349 360 = 1039 scratch; with 90 a game, 420 439 450 = 1309.
inline void bowlSampleNight(League &league, int week = 1)
{
    bowlSeries(league, {week, 0, 0}, {160, 140, 150});
    bowlSeries(league, {week, 0, 1}, {170, 200, 180});
    bowlSeries(league, {week, 1, 0}, {210, 190, 200});
    bowlSeries(league, {week, 1, 1}, {120, 159, 160});
}

} // namespace gamenight::bowling
