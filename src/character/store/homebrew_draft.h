#pragma once

#include "character/model/character.h"
#include "character/store/homebrew_library.h"

namespace gamenight::character {

/// What a new entry holds before the user has typed anything, to suit this character.
[[nodiscard]] HomebrewEntry homebrewDraft(HomebrewKind kind, const Character &character, const Rules &rules);

} // namespace gamenight::character
