#pragma once

#include "character/model/inventory.h"
#include "character/model/rules.h"

namespace gamenight::character {

/// The item as it is owned: a magic one joined to the plain one that it is made of, with its +1 to +3. One that needs
/// attunement and is not `attuned` has only what is plain in it. Null if the rules have no such item.
[[nodiscard]] std::shared_ptr<const Entry> itemVariant(const Possession &possession, const Rules &rules, bool attuned);

/// The plain weapons or armour that this item can be made of. Empty for most items.
[[nodiscard]] QList<const Entry *> baseItemsFor(const Entry &item, const Rules &rules);

/// Whether it is a plain weapon, suit of armour or shield.
[[nodiscard]] bool takesBonus(const Entry &item);

} // namespace gamenight::character
