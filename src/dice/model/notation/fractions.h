#pragma once

#include "dice/model/expression.h"

// Arithmetic on a tree of table notation, done while it is read. These throw DiceError.
namespace gamenight::dice {

/// A Number in place of a node that throws no dice.
[[nodiscard]] Node folded(const Node &node);

/// What floor(), ceil() and round() mean: the divisions inside are exact, and `division` is done once, at the end.
[[nodiscard]] Node roundedOnce(Node inner, Op division, int position);

/// The average that a book prints before plain dice: 7 for 1d8 + 3. Nothing for any other roll.
[[nodiscard]] std::optional<qint64> bookAverage(const Node &node);

} // namespace gamenight::dice
