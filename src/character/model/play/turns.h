#pragma once

#include "character/model/play/situation.h"

// Time in a fight: what lasts so many turns, and what works once in each.
namespace gamenight::character {

inline constexpr int turnsPerMinute = 10;
inline constexpr int turnsPerHour = 60 * turnsPerMinute;
inline constexpr int turnsPerDay = 24 * turnsPerHour;

/// The start of the character's next turn.
[[nodiscard]] Played nextTurn(const Situation &now);
/// Whether nextTurn() would end something or give something back.
[[nodiscard]] bool awaitsNextTurn(const Situation &now);
/// A fight starts, which gives back what some features say.
[[nodiscard]] Played initiativeRolled(const Situation &now);

[[nodiscard]] bool isOnceATurn(const Situation &now, const QString &featureId);
/// Does nothing for a feature that works more often.
void markUsed(const Situation &now, PlayState &state, const QString &featureId);

/// With a slot of this level. 0 if it has no set end.
[[nodiscard]] int turnsOfSpell(const Spell &spell, int slotLevel);
/// A step of other events: counts down what is on, and ends what has run out.
void passTurns(const Situation &now, Played &played, int turns);

} // namespace gamenight::character
