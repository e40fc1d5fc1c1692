#pragma once

#include "character/store/import/foreign_character.h"

// Gives an imported character the numbers that it had.
namespace gamenight::character {

/// Sets the rolls of its hit dice. Returns the hit points that no rolls could give.
[[nodiscard]] int matchHitDice(Character &character, const ForeignCharacter &foreign, const Rules &rules);
/// Works the starting scores back from the final ones.
void matchScores(Character &character, const PerAbility<int> &wanted, const Rules &rules);
/// Sets those that the rules do not come to by themselves, and gives their keys.
QStringList matchOverrides(Character &character, const QMap<QString, int> &overrides, const Rules &rules);

} // namespace gamenight::character
