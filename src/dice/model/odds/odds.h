#pragma once

#include "dice/model/budget.h"
#include "dice/model/odds/weights.h"

#include <variant>

namespace gamenight::dice {

/// Numbers if every result is a single number, else pools.
using Odds = std::variant<NumberOdds, PoolOdds>;

/// The exact odds. Less than limits::cutOff of a roll that has no end is left unexplored. Throws DiceError if any
/// possible roll is an error or the budget runs out, and Cancelled if the budget says so.
[[nodiscard]] Odds countOdds(const Expression &expression, Budget budget = Budget());

struct Moments
{
    double mean = 0;
    double standardDeviation = 0;
};

/// Over the results that were explored.
[[nodiscard]] Moments momentsOf(const NumberOdds &odds);

} // namespace gamenight::dice
