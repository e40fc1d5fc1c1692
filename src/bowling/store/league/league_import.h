#pragma once

#include "bowling/model/league/league_rules.h"
#include "bowling/store/club_store.h"
#include "bowling/store/imported_game.h"

namespace gamenight::bowling {

/// The rules that an import was asked for. They go before an export's own.
struct LeagueChoices
{
    /// Like "90:220". It holds for the whole season, even in a league that the club has.
    QString handicap = {};
    /// As in an export's league_rules column. Likewise.
    QString rulesWords = {};
    /// Only for a league that the import makes.
    std::optional<LeagueRules> rules = std::nullopt;
};

/// Makes or extends a league from games that the club has just stored, or had already: its teams, weeks, matches and
/// line-ups follow from their week, team and opponent. Call it within the import's transaction. Throws Error, naming
/// the line, for what cannot be a league.
void importLeague(ClubStore &club, const QString &name, const LeagueChoices &choices,
                  const std::vector<ImportedGame> &games);

/// Throws Error if the handicap or a word cannot be read. Unlike a file that makes no league, that is a mistake to
/// mend.
void checkLeagueChoices(const LeagueChoices &choices);

/// The rules that importLeague() would give a new league with no choices made: an export's own, or else the usual ones.
/// Throws Error likewise.
[[nodiscard]] LeagueRules rulesOfImport(const std::vector<ImportedGame> &games);

} // namespace gamenight::bowling
