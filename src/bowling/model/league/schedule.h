#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

constexpr int lanesPerMatch = 2;

/// How many weeks it takes for every team to meet every other. An odd number of teams has one bye a week.
[[nodiscard]] int weeksInRound(int teams);

enum class StartedWeeks { Draw, Keep };

/// Draws the matches and lanes of this week and all later ones. It is a round robin that takes the earlier weeks into
/// account: teams meet those they have met least, on the lanes they have seen least.
void drawSchedule(League &league, int fromWeek, StartedWeeks started = StartedWeeks::Draw);

/// Makes these two teams meet, or with noTeam gives the first a bye. Their former opponents meet each other.
void pairTeams(League &league, int week, int team, int opponent);

/// Gives a team a bye, and its former opponent one too.
void giveBye(League &league, int week, int team);

/// Puts a match on the pair that starts at this lane. A match that was there takes its former lanes, or the next free
/// ones.
void moveToLane(League &league, int week, int match, int lane);

/// Later weeks keep their distance from this one, as after a holiday.
void moveWeek(League &league, int week, QDate date);

} // namespace gamenight::bowling
