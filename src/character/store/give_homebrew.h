#pragma once

#include "character/model/character.h"
#include "character/store/homebrew_library.h"

namespace gamenight::character {

/// Puts an entry on the sheet in the place that suits its kind. Throws Error if it has none there, as for a subclass
/// of another class.
void giveHomebrew(Character &character, const Rules &rules, const HomebrewEntry &entry);

} // namespace gamenight::character
