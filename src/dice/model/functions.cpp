#include "dice/model/functions.h"

#include "dice/model/dice_limits.h"
#include "dice/model/pairs.h"

#include <QtNumeric>

#include <algorithm>

namespace gamenight::dice {
namespace {

qint64 withinMagnitude(qint64 value, int position)
{
    if (value > limits::magnitude || value < -limits::magnitude) {
        throw DiceError::overflow(position);
    }
    return value;
}

qint64 flooredQuotient(qint64 left, qint64 right, int position)
{
    if (right == 0) {
        throw DiceError(position, QCoreApplication::translate("gamenight::dice::DiceError",
                                                              "Division by zero: the divisor is, or can be, 0."));
    }
    const bool roundedUp = left % right != 0 && (left < 0) != (right < 0);
    return left / right - (roundedUp ? 1 : 0);
}

Pool wholeRange(qint64 low, qint64 high, int position)
{
    if (high - low >= limits::dice) {
        throw DiceError::tooManyDice(position);
    }
    Pool range;
    for (qint64 value = low; value <= high; ++value) {
        range.push_back(value);
    }
    return range;
}

Pool unionOf(std::span<const Pool *const> parts, int position)
{
    Pool all;
    for (const Pool *part : parts) {
        all.insert(all.end(), part->begin(), part->end());
        if (std::ssize(all) > limits::dice) {
            throw DiceError::tooManyDice(position);
        }
    }
    std::ranges::sort(all);
    return all;
}

template <typename Test>
Pool those(const Pool &pool, Test test)
{
    Pool kept;
    kept.reserve(pool.size());
    std::ranges::copy_if(pool, std::back_inserter(kept), test);
    return kept;
}

Pool partOf(const Node &node, const Pool &pool, const Pool &argument)
{
    if (selectsByRank(node.op)) {
        const qint64 amount = node.op == Op::Median ? 0 : asNumber(argument, node.operand(1));
        const Ranks ranks = keptRanks(node, std::ssize(pool), amount);
        return {pool.begin() + ranks.first, pool.begin() + ranks.last};
    }
    Pool part;
    switch (node.op) {
    case Op::Minimal:
        return those(pool, [&](qint64 value) { return value == pool.front(); });
    case Op::Maximal:
        return those(pool, [&](qint64 value) { return value == pool.back(); });
    case Op::Filter:
        asNumber(argument, node.operand(1));
        [[fallthrough]];
    case Op::DropValues:
    case Op::KeepValues:
        return those(pool, [&](qint64 value) { return passesFilter(node, argument, value); });
    case Op::Different:
        std::ranges::unique_copy(pool, std::back_inserter(part));
        return part;
    default:
        std::ranges::set_difference(pool, argument, std::back_inserter(part));
        return part;
    }
}

Pool halfOf(const Node &node, const Pool &pair)
{
    if (!isPair(pair)) {
        throw DiceError(node.position, QCoreApplication::translate("gamenight::dice::DiceError",
                                                                   "A pair is needed here, as in “[d6, d8]”."));
    }
    return node.op == Op::First ? halvesOf(pair).first : halvesOf(pair).second;
}

} // namespace

Pool applyFunction(const Node &node, std::span<const Pool *const> operands)
{
    if (leavesPart(node.op)) {
        return partOf(node, *operands.front(), *operands.back());
    }
    const auto number = [&](std::size_t index) { return asNumber(*operands[index], node.operand(index)); };
    switch (node.op) {
    case Op::Number:
        return {node.number};
    case Op::Negate:
        return {-number(0)};
    case Op::Sign:
        return {std::clamp<qint64>(number(0), -1, 1)};
    case Op::Pair:
        return pairOf(*operands[0], *operands[1], node.position);
    case Op::First:
    case Op::Second:
        return halfOf(node, *operands[0]);
    case Op::NotPair:
        if (isPair(*operands[0])) {
            throw DiceError(node.position, QCoreApplication::translate(
                                               "gamenight::dice::DiceError",
                                               "Numbers are needed here, not a pair. Take one of its halves."));
        }
        return *operands[0];
    case Op::Sum: {
        qint64 sum = 0;
        for (const qint64 value : *operands[0]) {
            sum = checkedSum(sum, value, node.position);
        }
        return {sum};
    }
    case Op::Count:
        return {static_cast<qint64>(operands[0]->size())};
    case Op::Not:
        return operands[0]->empty() ? Pool{1} : Pool{};
    case Op::Union:
        return unionOf(operands, node.position);
    default: {
        const qint64 left = number(0);
        const qint64 right = number(1);
        return node.op == Op::Range ? wholeRange(left, right, node.position) : Pool{arithmetic(node, left, right)};
    }
    }
}

qint64 arithmetic(const Node &node, qint64 left, qint64 right)
{
    switch (node.op) {
    case Op::Add:
        return checkedSum(left, right, node.position);
    case Op::Subtract:
        return checkedSum(left, -right, node.position);
    case Op::Multiply:
        return checkedProduct(left, right, node.position);
    case Op::Divide:
        return flooredQuotient(left, right, node.position);
    case Op::DivideUp:
        return -flooredQuotient(-left, right, node.position);
    case Op::DivideNearest:
        return flooredQuotient(2 * left + right, 2 * right, node.position);
    case Op::Compare:
        return Condition{node.comparison, right}.matches(left) ? 1 : 0;
    default:
        return left - right * flooredQuotient(left, right, node.position);
    }
}

qint64 checkedSum(qint64 left, qint64 right, int position)
{
    return withinMagnitude(left + right, position);
}

qint64 checkedProduct(qint64 left, qint64 right, int position)
{
    qint64 product = 0;
    if (qMulOverflow(left, right, &product)) {
        throw DiceError::overflow(position);
    }
    return withinMagnitude(product, position);
}

Ranks keptRanks(const Node &node, qint64 size, qint64 amount)
{
    if (node.op == Op::Median) {
        if (size == 0) {
            throw DiceError::emptyPool(node.position);
        }
        return {size / 2, size / 2 + 1};
    }
    const qint64 taken = std::min(size, asAmount(amount, node.operand(1)));
    switch (node.op) {
    case Op::KeepHighest:
        return {size - taken, size};
    case Op::KeepLowest:
        return {0, taken};
    case Op::DropHighest:
        return {0, size - taken};
    default:
        return {taken, size};
    }
}

bool passesFilter(const Node &node, const Pool &argument, qint64 value)
{
    if (node.op == Op::Filter) {
        return Condition{node.comparison, argument.front()}.matches(value);
    }
    return std::ranges::binary_search(argument, value) == (node.op == Op::KeepValues);
}

Pool merged(const Pool &first, const Pool &second)
{
    Pool all(first.size() + second.size());
    std::ranges::merge(first, second, all.begin());
    return all;
}

qint64 asNumber(const Pool &value, const Node &source)
{
    if (value.size() != 1) {
        throw DiceError::notSingle(source.position);
    }
    return value.front();
}

qint64 asAmount(qint64 value, const Node &source)
{
    if (value < 0) {
        throw DiceError(source.position, QCoreApplication::translate("gamenight::dice::DiceError",
                                                                     "A number of dice cannot be negative."));
    }
    return value;
}

qint64 asDiceCount(qint64 value, const Node &source)
{
    if (value > limits::dice) {
        throw DiceError::tooManyDice(source.position);
    }
    return asAmount(value, source);
}

qint64 sidesBetween(qint64 lowest, qint64 highest, int position)
{
    if (highest < lowest) {
        throw DiceError(position,
                        QCoreApplication::translate("gamenight::dice::DiceError", "A die needs at least one side."));
    }
    if (highest - lowest >= limits::sides) {
        throw DiceError(position,
                        QCoreApplication::translate("gamenight::dice::DiceError", "Too many sides: the limit is %L1.")
                            .arg(limits::sides));
    }
    return highest - lowest + 1;
}

} // namespace gamenight::dice
