#pragma once

#include "character/model/schema/mechanics.h"

namespace gamenight::character {

/// The slots of each spell level, from 1 to 9.
[[nodiscard]] std::array<int, spellLevels> spellSlots(SlotProgression progression, int level);
/// What a class adds to the caster level of a character that has Spellcasting from several. Each is rounded apart.
[[nodiscard]] int sharedCasterLevel(SlotProgression progression, int level, Edition edition);
/// 0 without slots.
[[nodiscard]] int highestSlot(SlotProgression progression, int level);

} // namespace gamenight::character
