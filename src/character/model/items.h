#pragma once

#include "character/model/character.h"
#include "character/model/schema/item_variant.h"

namespace gamenight::character {

/// What the player means by "+1 Longsword", "longsword +1", "Flame Tongue (rapier)" or "Ring of Protection", in English
/// or the rules' language. Nothing if the rules have no such item.
[[nodiscard]] std::optional<Possession> findItem(const QString &typed, const Rules &rules);

/// Adds it to the inventory, worn and, if there is room, attuned. Armour takes the place of what was worn. Returns its
/// index in Sheet::items. Throws Error if the inventory is full.
int giveItem(Character &character, const Rules &rules, const Possession &possession);

/// Attunes to the item at this index of Sheet::items, or ends that. Throws Error, with the reason, if it cannot hold.
void setAttuned(Character &character, const Rules &rules, int index, bool attuned);

} // namespace gamenight::character
