#pragma once

#include "character/model/character.h"
#include "common/report/paged_output.h"

namespace gamenight::character {

/// A card to cut out for each of the character's spells, nine to a page. A long text goes on to further cards.
[[nodiscard]] Report spellCardsReport(const Character &character);

} // namespace gamenight::character
