#pragma once

#include "bowling/store/league/league_file.h"

namespace gamenight::bowling {

/// Gives a league the opponents, dates and lanes of a file whose teams and weeks it has. A team that has scores keeps
/// its match. Throws Error, naming the line, for matches that cannot all take place.
void importMatches(League &league, const LeagueFile &file);

/// For a league just made from the file: a week without rows follows the one before it, and those after the file's last
/// are drawn to suit the matches that it had.
void scheduleUnlistedWeeks(League &league, const LeagueFile &file);

} // namespace gamenight::bowling
