#pragma once

#include "dice/model/budget.h"
#include "dice/model/odds/weights.h"

// Odds are polynomials, with a value as the exponent and its ways as the coefficient: to add results is to multiply.
namespace gamenight::dice {

/// The odds of the sum, or of the union, of two results that do not depend on each other.
[[nodiscard]] NumberOdds joined(const NumberOdds &first, const NumberOdds &second, Budget &budget);
[[nodiscard]] PoolOdds joined(const PoolOdds &first, const PoolOdds &second, Budget &budget);

/// The same of `count` like results.
[[nodiscard]] NumberOdds repeated(const NumberOdds &one, qint64 count, Budget &budget);
[[nodiscard]] PoolOdds repeated(const PoolOdds &one, qint64 count, Budget &budget);

[[nodiscard]] NumberOdds negated(NumberOdds odds);

/// The odds in which the value `first + i * step` has `ways[i]` ways, out of a denominator of one. `step` is positive.
[[nodiscard]] NumberOdds fromCoefficients(std::vector<BigInt> ways, qint64 first, qint64 step = 1);

} // namespace gamenight::dice
