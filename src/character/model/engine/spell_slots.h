#pragma once

#include "character/model/schema/mechanics.h"

namespace gamenight::character {

/// The slots of each spell level, from 1 to 9.
[[nodiscard]] std::array<int, spellLevels> spellSlots(SlotProgression progression, int level);
/// 0 without slots.
[[nodiscard]] int highestSlot(SlotProgression progression, int level);

} // namespace gamenight::character
