#pragma once

#include "dice/model/odds/like_dice.h"

// Selections that go by value or by lot, rather than by rank.
namespace gamenight::dice {

/// The odds of `amount` numbers drawn from a pool without putting any back, and of their total score.
[[nodiscard]] PoolOdds drawnPools(const Pool &pool, qint64 amount, Budget &budget);
[[nodiscard]] NumberOdds drawnTotal(const Pool &pool, qint64 amount, const Score &score, Budget &budget);

// In the rest, all the dice are kept.
/// The odds of the faces that come up, each counted once, and of their total score.
[[nodiscard]] PoolOdds differentPools(const LikeDice &dice, Budget &budget);
[[nodiscard]] NumberOdds differentTotal(const LikeDice &dice, const Score &score, Budget &budget);
/// The odds of the dice that tie for highest, or else for lowest.
[[nodiscard]] PoolOdds tiedPools(const LikeDice &dice, bool highest, Budget &budget);

} // namespace gamenight::dice
