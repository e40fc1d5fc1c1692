#pragma once

#include "character/model/sheet.h"

namespace gamenight::character {

// What the numbers of a sheet roll, as expressions for the dice tray.

enum class D20 { Plain, Advantage, Disadvantage };

[[nodiscard]] QString d20Roll(int bonus, D20 kind = D20::Plain);
/// Advantage and disadvantage cancel out, however many there are of each.
[[nodiscard]] D20 usualD20(const Number &number);
[[nodiscard]] QString damageRoll(const AttackLine &attack);
/// The dice twice, and the bonus once. Empty for an attack that has no dice, or makes no attack roll.
[[nodiscard]] QString criticalDamageRoll(const AttackLine &attack);
/// The levels of the caster's slots that can take the spell, the lowest first. Its own level if there is none, and last
/// for a spell that a feature gives, which may be cast without a slot.
[[nodiscard]] QList<int> slotLevelsFor(const SpellLine &line, const Sheet &sheet);
/// What the spell rolls for this caster, with a slot of this level. Empty if nothing.
[[nodiscard]] QString spellRoll(const SpellLine &line, const Sheet &sheet, int slotLevel);

} // namespace gamenight::character
