#pragma once

#include "dice/model/expression.h"

// Troll's pair of two values travels as a Pool: a mark that no number can be, the length of the first value, then both.
namespace gamenight::dice {

[[nodiscard]] bool isPair(const Pool &value);
/// Throws DiceError if it would be too large.
[[nodiscard]] Pool pairOf(const Pool &first, const Pool &second, int position);
[[nodiscard]] std::pair<Pool, Pool> halvesOf(const Pool &pair);

/// If the expression makes a pair, puts a check wherever one could reach an operation that needs numbers.
void guardAgainstPairs(Expression &expression);

} // namespace gamenight::dice
