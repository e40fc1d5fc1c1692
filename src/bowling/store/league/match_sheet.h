#pragma once

#include "bowling/model/league/league.h"
#include "bowling/model/sheet.h"

namespace gamenight::bowling {

class ClubStore;

/// Names a seat's game of its match in a way that outlasts a change of lanes: by the match's home team.
[[nodiscard]] MatchGame matchGame(const League &league, const SeatId &at);

/// The scoresheet of one game of a match as things stand: line-ups, handicaps, stand-ins and what is bowled so far.
/// Nothing is written; ids are 0 where the club has no record yet. Nothing if there is no such game, or if nobody is
/// there to bowl it. Throws Error if the league cannot be read.
[[nodiscard]] std::optional<Sheet> matchSheet(ClubStore &club, const MatchGame &game);
/// The same, for a league that is loaded already.
[[nodiscard]] std::optional<Sheet> matchSheet(ClubStore &club, const League &league, const MatchGame &game);

} // namespace gamenight::bowling
