#include "bowling/model/league/presets.h"

#include "bowling/model/league/schedule.h"

namespace gamenight::bowling {

QList<LeaguePreset> LeaguePreset::all()
{
    return {{.title = tr("Friendly trios"), .summary = tr("Teams of three, 90% of 220, four points a night.")},
            {.title = tr("Mixed fours"),
             .summary = tr("90% of 210, seven points a night, two halves and a roll-off."),
             .teams = 8,
             .teamSize = 4,
             .parts = 2,
             .rules = {.handicapBase = 210, .gamesForAverage = 9, .stakes = Stakes::twoTwoTwoOne()}},
            {.title = tr("Singles"),
             .summary = tr("One against one, 90% of 220, four points a night."),
             .teams = 8,
             .teamSize = 1},
            {.title = tr("Scratch championship"),
             .summary = tr("No handicap, and a new opponent each game for two points."),
             .teams = 6,
             .teamSize = 4,
             .games = 5,
             .rounds = 5,
             .rules = {.handicapPercent = 0, .stakes = {.game = 2, .total = 0}}}};
}

void LeaguePreset::applyTo(LeaguePlan &plan) const
{
    plan.resize(teams, teamSize);
    plan.gamesPerNight = games;
    plan.rounds = rounds;
    plan.rules = rules;
    plan.weekCount = suggestedWeeks(teams, rounds, parts, parts > 1);
    plan.divide(parts, parts > 1);
    plan.playOff = parts > 1 ? PlayOff::PartWinners : PlayOff::None;
}

int suggestedWeeks(int teams, int rounds, int parts, bool positionRounds)
{
    const int matches = parts == 1 ? suggestedWeeks(teams) : weeksInRound(teams);
    const int weeks = (matches + rounds - 1) / rounds + (positionRounds ? 1 : 0);
    constexpr int longestPlayOff = 4;
    return qMin(maxWeeks - longestPlayOff, parts * weeks);
}

} // namespace gamenight::bowling
