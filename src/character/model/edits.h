#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"

// Changes to a character that need the rules.
namespace gamenight::character {

/// Moves to the edition of these rules. A hill dwarf becomes a dwarf; a species or background with no match is dropped.
void switchEdition(Character &character, const Rules &rules);

/// Takes the species of this name or, for a lineage such as "wood elf", the one species that offers it and the lineage.
/// False if there is neither.
[[nodiscard]] bool chooseSpecies(Character &character, const Rules &rules, const QString &name);

/// Takes this starting class and, unless the player has placed the scores, puts the best where it needs them.
void chooseClass(Character &character, const Rules &rules, const QString &id);

/// Rolls the hit die for each level from 2 up that has no roll yet. Earlier rolls stay.
void rollHitPoints(Character &character, const Rules &rules, Random &random);
/// Goes back to the fixed value at every level.
void fixHitPoints(Character &character);

/// Equips or removes the item at this index of Sheet::items. Putting on armour or a shield takes off the other one.
void setEquipped(Character &character, const Rules &rules, int index, bool equipped);

/// What the class, the background and the choices give, whether or not the inventory was edited since.
[[nodiscard]] Inventory startingGear(const Character &character, const Rules &rules);
/// After a change of those, an edited inventory loses what is given no more and gains what is new. The player's own
/// additions and spending stay, and so does what is worn.
void followStartingGear(Character &character, const Rules &rules, const Inventory &givenBefore);

/// Replaces all the armour that is worn, shield included, by these items. Throws Error for two suits or two shields.
void wearOnly(Character &character, const Rules &rules, const QStringList &itemIds);

} // namespace gamenight::character
