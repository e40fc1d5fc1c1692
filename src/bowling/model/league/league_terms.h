#pragma once

#include "bowling/model/league/league.h"
#include "bowling/model/sheet.h"

namespace gamenight::bowling {

/// Gives the sheet of a match's game the handicaps and stand-in scores that the league has for it, counting the scores
/// on the sheet itself: a bowler with no average yet takes a handicap from the night's own games. A team's handicap by
/// the difference goes on its first line. A sheet that is no longer a game of this league is left as it is.
void applyLeagueTerms(League league, Sheet &sheet);

} // namespace gamenight::bowling
