#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/imported_game.h"

namespace gamenight::bowling {

/// Makes or extends a league from games that the club has just stored, or had already: its teams, weeks, matches and
/// line-ups follow from their week, team and opponent. The handicap is like "90:220", or empty to leave it as it is.
/// Call it within the import's transaction. Throws Error, naming the line, for what cannot be a league.
void importLeague(ClubStore &club, const QString &name, const QString &handicap,
                  const std::vector<ImportedGame> &games);

/// How many of a file's games look new only because their date was changed: their league has that bowler's score in
/// that week already, so importLeague() will put them in its place. A game's id is that of the club's game that it was
/// matched with, else zero. Nothing is written.
[[nodiscard]] int countRedatedGames(ClubStore &club, const std::vector<ImportedGame> &games);

} // namespace gamenight::bowling
