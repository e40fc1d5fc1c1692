#pragma once

#include "dice/model/budget.h"
#include "dice/model/functions.h"
#include "dice/model/odds/weights.h"

namespace gamenight::dice {

/// What one number of a pool adds to a total: itself for a sum, one for a count, nothing if it is filtered out.
using Score = std::function<qint64(qint64)>;

/// So many dice with the same faces, of which those of some ranks are kept. The functions below never list the pools
/// that could be thrown.
struct LikeDice
{
    std::shared_ptr<const NumberOdds> faces;
    qint64 count = 0;
    Ranks kept;
};

/// The odds of the total score of the dice that are kept.
[[nodiscard]] NumberOdds keptTotal(const LikeDice &dice, const Score &score, Budget &budget);

/// The odds of the dice that are kept.
[[nodiscard]] PoolOdds keptPools(const LikeDice &dice, Budget &budget);

} // namespace gamenight::dice
