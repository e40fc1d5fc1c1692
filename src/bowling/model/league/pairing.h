#pragma once

#include "bowling/model/league/season.h"

// The weeks that the standings pair: position rounds and the play-off.
namespace gamenight::bowling {

/// Pairs those whose turn has come, unless they are under way or were paired by hand. Call it after any change. A
/// season that is known already saves work.
void pairByStandings(League &league, const Season &known = {});
/// Makes those that have begun keep their pairs, and frees those whose scores were all cleared.
void keepBegunPairings(League &league);
/// Whether the week still waits for the standings that will pair it.
[[nodiscard]] bool awaitsPairing(const League &league, int week);

/// The teams that bowl for the title, best first, as the regular weeks counted stand.
[[nodiscard]] QList<int> qualifiers(const Season &season);
/// Nobody until the season is over. Teams that nothing parts share the title.
[[nodiscard]] QList<int> champions(const Season &season);

} // namespace gamenight::bowling
