#pragma once

#include "bowling/model/league/season.h"
#include "bowling/store/club_store.h"

#include <QSet>

// What a change to a league means for the club's games.
namespace gamenight::bowling {

/// A copy of the league as changed, ready to be saved: the standings have paired what they pair, and new games have
/// ids. A season that is known already saves work.
[[nodiscard]] League editedLeague(const League &before, const std::function<void(League &)> &change,
                                  const Season &known = {});

/// Has the club write the games of the seats that differ. See LeagueStore::save().
void saveChangedGames(ClubStore &club, const League &before, const League &after, const QSet<RecordId> &storedGames);

} // namespace gamenight::bowling
