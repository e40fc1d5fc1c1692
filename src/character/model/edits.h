#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"

// Changes to a character that need the rules.
namespace gamenight::character {

/// Moves to the edition of these rules. A hill dwarf becomes a dwarf; a species or background with no match is dropped.
void switchEdition(Character &character, const Rules &rules);

/// Takes the species that offers this option, such as "wood-elf", and the option. False unless exactly one does.
[[nodiscard]] bool chooseLineage(Character &character, const Rules &rules, const QString &optionId);

/// Rolls the hit die for each level from 2 up that has no roll yet. Earlier rolls stay.
void rollHitPoints(Character &character, const Rules &rules, Random &random);
/// Goes back to the fixed value at every level.
void fixHitPoints(Character &character);

/// Equips or removes the item at this index of Sheet::items. Putting on armour or a shield takes off the other one.
void setEquipped(Character &character, const Rules &rules, int index, bool equipped);

/// Replaces all the armour that is worn, shield included, by these items.
void wearOnly(Character &character, const Rules &rules, const QStringList &itemIds);

} // namespace gamenight::character
