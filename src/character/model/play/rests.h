#pragma once

#include "character/model/play/situation.h"

// Slots, uses, charges and hit dice: spending them, and the rests that give them back.
namespace gamenight::character {

/// Refused if too few are left.
[[nodiscard]] Played spent(const Situation &now, const ResourceKey &key, int count = 1);
/// Adds to what is left, or takes from it, and checks nothing.
void regain(PlayState &state, const ResourceKey &key, int count);
/// "Level 2 slots", "Rage".
[[nodiscard]] QString resourceName(const Situation &now, const ResourceKey &key);

/// What a hit die adds to its face.
[[nodiscard]] int hitDieBonus(const Situation &now);
[[nodiscard]] Played hitDieSpent(const Situation &now, int sides, int face);

/// Why it cannot rest now. Empty if it can.
[[nodiscard]] QString restObstacle(const Situation &now, Rest rest);
[[nodiscard]] Played shortRested(const Situation &now);
/// The dice are for items that regain some of their charges.
[[nodiscard]] Played longRested(const Situation &now, Random &random);

} // namespace gamenight::character
