#pragma once

#include "character/model/schema/mechanics.h"

namespace gamenight::character {

/// What the player reads above a choice of this kind.
[[nodiscard]] QString choiceTitle(const ChoiceRule &rule);

} // namespace gamenight::character
