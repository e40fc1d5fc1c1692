#pragma once

#include "dice/model/dice_error.h"
#include "dice/model/expression.h"

#include <span>

// What the operations mean. The roller and the counter both come here, and all of these throw DiceError.
namespace gamenight::dice {

/// The result of a node for which isFunction() holds, given the values of its operands.
[[nodiscard]] Pool applyFunction(const Node &node, std::span<const Pool *const> operands);

/// From Add to Compare. Divide rounds down, and DivideNearest a half up.
[[nodiscard]] qint64 arithmetic(const Node &node, qint64 left, qint64 right);
[[nodiscard]] qint64 checkedSum(qint64 left, qint64 right, int position = DiceError::nowhere);
[[nodiscard]] qint64 checkedProduct(qint64 left, qint64 right, int position = DiceError::nowhere);

/// Places in an ascending pool, from `first` up to but not including `last`.
struct Ranks
{
    qint64 first = 0;
    qint64 last = 0;

    [[nodiscard]] qint64 count() const { return last - first; }
};

/// What a node for which selectsByRank() holds keeps of `size` dice. A median takes no amount.
[[nodiscard]] Ranks keptRanks(const Node &node, qint64 size, qint64 amount);

/// Whether a Filter, KeepValues or DropValues node with this second operand keeps the value.
[[nodiscard]] bool passesFilter(const Node &node, const Pool &argument, qint64 value);

[[nodiscard]] Pool merged(const Pool &first, const Pool &second);

// Each of these checks a value that the node `source` gave, and returns it.
qint64 asNumber(const Pool &value, const Node &source);
qint64 asAmount(qint64 value, const Node &source);
qint64 asDiceCount(qint64 value, const Node &source);

/// The number of sides of a die whose faces run from `lowest` to `highest`.
qint64 sidesBetween(qint64 lowest, qint64 highest, int position);

} // namespace gamenight::dice
