#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/league/league_file.h"

#include <QSet>

namespace gamenight::bowling {

/// Enters a file's line-ups and games in a league that has its teams and matches. Returns the games that the club has
/// just as their seats do. Throws Error, naming the line.
QSet<RecordId> fillLeague(ClubStore &club, League &league, const LeagueFile &file);

} // namespace gamenight::bowling
