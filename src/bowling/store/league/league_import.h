#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/csv/imported_game.h"

namespace gamenight::bowling {

/// Makes or extends a league from games that the club has just stored, or had already: its teams, weeks, matches and
/// line-ups follow from their week, team and opponent. The handicap is like "90:220", or empty to leave it as it is.
/// Call it within the import's transaction. Throws Error, naming the line, for what cannot be a league.
void importLeague(ClubStore &club, const QString &name, const QString &handicap,
                  const std::vector<ImportedGame> &games);

/// What an export says of a league game.
struct SlotNames
{
    QString league;
    QString team;
    /// Empty on a bye.
    QString opponent;
    std::optional<int> enteringAverage;
};

/// Reads the club's leagues once. The names are empty for a practice game.
[[nodiscard]] std::function<SlotNames(const LeagueSlot &, const QString &bowler)> slotNamer(ClubStore &club);

} // namespace gamenight::bowling
