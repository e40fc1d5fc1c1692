#pragma once

#include "character/model/sheet.h"

namespace gamenight::character {

// What the numbers of a sheet roll, as expressions for the dice tray. For all that an evening adds, see play_rolls.h.

enum class D20 { Plain, Advantage, Disadvantage };

/// With what the number does to its die: a halfling's luck, Reliable Talent.
[[nodiscard]] QString d20Roll(const Number &bonus, D20 kind);
/// Advantage and disadvantage cancel out, however many there are of each.
[[nodiscard]] D20 usualD20(const Number &number);
/// The same as 1, 0 or -1.
[[nodiscard]] int edgeOf(const Number &number);

/// "1d8+3" becomes "2d8+3".
[[nodiscard]] QString doubledDice(const QString &roll);
/// "1d4-2" becomes "max(0, 1d4-2)". A sum that cannot be negative stays as it is.
[[nodiscard]] QString neverNegative(const QString &roll);

/// The weapon's own dice, as they stand in the two rolls below.
[[nodiscard]] QString weaponDice(const AttackLine &attack, bool critical);
[[nodiscard]] QString damageRoll(const AttackLine &attack);
/// Every die twice, and the bonus once. Empty for an attack that has no dice, or makes no attack roll.
[[nodiscard]] QString criticalDamageRoll(const AttackLine &attack);

/// The levels of the caster's slots that can take the spell, the lowest first. Its own level if there is none, and last
/// for a spell that a feature gives, which may be cast without a slot.
[[nodiscard]] QList<int> slotLevelsFor(const SpellLine &line, const Sheet &sheet);
/// What the spell rolls for this caster, with a slot of this level. Empty if nothing.
[[nodiscard]] QString spellRoll(const SpellLine &line, const Sheet &sheet, int slotLevel);

} // namespace gamenight::character
