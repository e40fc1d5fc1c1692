#pragma once

#include "dice/model/budget.h"
#include "dice/model/odds/weights.h"

namespace gamenight::dice {

/// One round of a roll that may go on for ever: an exploding die, or a loop. Both parts have the same denominator.
template <typename Value>
struct Chain
{
    /// The results that end it, and those that ask for another round.
    Weights<Value> last;
    Weights<Value> more;
};

/// A die of table notation once it has been re-rolled and clamped.
[[nodiscard]] Chain<qint64> chainOfRule(const DieRule &rule, Budget &budget);

/// The most extra rounds that `count` chains need in all, but for a share of at most 2 to the power of -`precision`.
[[nodiscard]] qint64 extraRoundsToExplore(const Chain<qint64> &chain, qint64 count, double precision, Budget &budget);

/// The odds of the sum, or of the union, of every round of `count` chains, explored so far.
[[nodiscard]] NumberOdds allRounds(const Chain<qint64> &chain, qint64 count, double precision, Budget &budget);
[[nodiscard]] PoolOdds allRounds(const Chain<Pool> &chain, qint64 count, double precision, Budget &budget);

} // namespace gamenight::dice
