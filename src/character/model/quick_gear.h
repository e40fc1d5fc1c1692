#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"

namespace gamenight::character {

/// Gives a character made above level 4 the gold that the 2024 rules suggest, and spends some on the best armour for
/// it. At any level, takes off armour that it is better without. An inventory that needs no change stays unedited.
void quickGear(Character &character, const Rules &rules, Random &random);

/// Gives the magic items that the 2024 rules suggest for a character made at this level, chosen to suit it.
void quickMagicItems(Character &character, const Rules &rules, Random &random);

} // namespace gamenight::character
