#pragma once

#include "bowling/model/league/season.h"
#include "bowling/view/league/lane_race.h"

// What a LaneRace shows of a league.
namespace gamenight::bowling {

/// Every team, best first. The leader is at the pins.
[[nodiscard]] QList<LaneRace::Lane> lanesOfSeason(const Season &season);
/// The pins so far in a match of the last week counted. A team without an opponent races those that it has to reach.
[[nodiscard]] QList<LaneRace::Lane> lanesOfMatch(const Season &season, int match);
/// The team that starts on each lane, and the points that it took. Empty while the standings have yet to pair the week.
[[nodiscard]] QList<LaneRace::Lane> lanesOfWeek(const Season &season, int week);

} // namespace gamenight::bowling
