#pragma once

#include "character/model/engine/calculator.h"

namespace gamenight::character {

/// Those picked for a feature, then those carried, once each.
[[nodiscard]] QList<const Entry *> weaponsAtHand(const Build &build);

/// The dice of "1d4+1". Its constants join the parts.
[[nodiscard]] QString takeDice(const QString &roll, const QString &label, Parts &parts);

/// By the line's tags.
void setCritical(const Calculator &calculator, AttackLine &line);

/// For a cantrip that deals damage by an attack or a save.
[[nodiscard]] AttackLine cantripLine(const Calculator &calculator, const Spell &spell, const Casting &casting);

/// After a bow's own line, which must be the last, one more for each kind of magic ammunition that is carried.
void appendMagicShots(const Build &build, const Entry &weapon, QList<AttackLine> &lines);

} // namespace gamenight::character
