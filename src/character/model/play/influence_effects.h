#pragma once

#include "character/model/play/shaper.h"

// What the rows of influence_table.cpp do to the numbers, where it takes more than a line.
namespace gamenight::character::influence {

[[nodiscard]] bool isNoSpell(const AttackLine &attack);
/// By the 2014 rules, in melee only.
[[nodiscard]] Shaper::AttackTest byStrength(const Situation &now);

void blind(Shaper &by);
void brutalStrike(Shaper &by);
void emptyBody(Shaper &by);
void halt(Shaper &by);
void haste(Shaper &by);
void helpAttacks(Shaper &by);
void hinderAttacks(Shaper &by);
void huntersMark(Shaper &by);
void immobilise(Shaper &by);
void incapacitate(Shaper &by);
void innateSorcery(Shaper &by);
void inspire(Shaper &by);
void largeForm(Shaper &by);
void mageArmor(Shaper &by);
void rage(Shaper &by);
void resistAsAncestor(Shaper &by);
void resistWeapons(Shaper &by);
void sacredWeapon(Shaper &by);
void sicken(Shaper &by);
void silence(Shaper &by);
void steadyAim(Shaper &by);
void stun(Shaper &by);
void unseen(Shaper &by);

} // namespace gamenight::character::influence
