#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

constexpr int lanesPerMatch = 2;

/// How many matches it takes for every team to meet every other. An odd number of teams has one bye each time.
[[nodiscard]] int weeksInRound(int teams);

/// Those that have scores, or were paired by hand.
enum class SettledWeeks { Draw, Keep };

/// Draws the matches and lanes of this week and all later regular ones. It is a round robin that takes the earlier
/// weeks into account: teams meet those they have met least, on the lanes they have seen least.
void drawSchedule(League &league, int fromWeek, SettledWeeks settled = SettledWeeks::Draw);

/// Makes these two teams meet, or with noTeam gives the first a bye. Their former opponents meet each other.
void pairTeams(League &league, int week, int team, int opponent, int round = 0);

/// Gives a team a bye, and its former opponent one too.
void giveBye(League &league, int week, int team, int round = 0);

/// The first lane of each pair that the league takes up.
[[nodiscard]] QList<int> leagueLanes(const League &league);
/// Puts a match on the pair that starts at this lane. A match that was there takes its former lanes, or the next free
/// ones.
void moveToLane(League &league, int week, int match, int lane);

/// Later weeks keep their distance from this one, and still skip the holidays.
void moveWeek(League &league, int week, QDate date);
/// From this week on, a night that falls on a holiday comes a week later, and so do all after it.
void skipHolidays(League &league, int fromWeek);
/// The reverse.
void closeHolidays(League &league, int fromWeek);

} // namespace gamenight::bowling
