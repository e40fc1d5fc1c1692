#pragma once

#include "character/model/sheet.h"

namespace gamenight::character {

/// The picks once the player has ticked an option, to take it so many times, or unticked it. What takes the whole count
/// replaces the other picks. They stay as they are for an option that cannot be had, and for the only pick of a choice
/// of one. Nothing if there would be too many.
[[nodiscard]] std::optional<QStringList> toggledPicks(const Choice &choice, const QString &id, int times);

/// The first open choice after this one, going round, that a list can answer. Empty if there is none.
[[nodiscard]] QString nextOpenKey(const Sheet &sheet, const QString &key);

} // namespace gamenight::character
