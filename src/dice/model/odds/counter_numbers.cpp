#include "dice/model/odds/collector.h"
#include "dice/model/odds/counter.h"
#include "dice/model/odds/draws.h"
#include "dice/model/odds/sums.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

qint64 oneEach(qint64 /*value*/)
{
    return 1;
}

qint64 scoreOfPool(const Pool &pool, const Score &score)
{
    qint64 sum = 0;
    for (const qint64 value : pool) {
        sum = checkedSum(sum, score(value));
    }
    return sum;
}

NumberOdds rescored(NumberOdds odds, const Score &score, Budget &budget)
{
    const bool unchanged =
        std::ranges::all_of(odds.entries, [&](const auto &entry) { return score(entry.value) == entry.value; });
    if (unchanged) {
        return odds;
    }
    return mapped(odds, budget, score);
}

} // namespace

Counter::Counter(const Expression &expression, double precision, int callDepth, Budget &budget)
    : m_functions(expression.functions)
    , m_variables(expression.slotCount)
    , m_precision(precision)
    , m_callsLeft(callDepth)
    , m_budget(budget)
{
}

NumberOdds Counter::numbers(const Node &node)
{
    m_budget.spend(stepsPerVisit);
    if (node.certain) {
        return NumberOdds::certain(asNumber(evaluate(node), node));
    }
    if (node.size == 1) {
        return total(node, std::identity());
    }
    if (node.size) {
        throw DiceError::notSingle(node.position);
    }
    return mapped(pools(node), m_budget, [&](const Pool &pool) { return asNumber(pool, node); });
}

NumberOdds Counter::total(const Node &node, const Score &score)
{
    m_budget.spend(stepsPerVisit);
    if (node.certain) {
        return NumberOdds::certain(scoreOfPool(evaluate(node), score));
    }
    if (auto odds = numbersOfArithmetic(node)) {
        return rescored(std::move(*odds), score, m_budget);
    }
    if (auto odds = totalWithoutListing(node, score)) {
        return std::move(*odds);
    }
    return totalOfPools(pools(node), score);
}

std::optional<NumberOdds> Counter::numbersOfArithmetic(const Node &node)
{
    switch (node.op) {
    case Op::Sum:
        return total(node.operand(0), std::identity());
    case Op::Count:
        return total(node.operand(0), oneEach);
    case Op::Negate:
        return negated(numbers(node.operand(0)));
    case Op::Sign:
        return mapped(numbers(node.operand(0)), m_budget,
                      [](qint64 value) { return std::clamp<qint64>(value, -1, 1); });
    case Op::Die:
        return mixed(numbers(node.operand(0)), m_budget,
                     [&](qint64 highest) { return facesOf(node.number, highest, node); });
    case Op::TableDie:
        return isChain(node) ? std::nullopt : std::optional(chainOfRule(*node.rule, m_budget).last);
    case Op::Add:
    case Op::Subtract: {
        const NumberOdds left = numbers(node.operand(0));
        NumberOdds right = numbers(node.operand(1));
        return joined(left, node.op == Op::Add ? std::move(right) : negated(std::move(right)), m_budget);
    }
    case Op::Multiply:
    case Op::Divide:
    case Op::DivideUp:
    case Op::DivideNearest:
    case Op::Compare:
    case Op::Modulo: {
        const NumberOdds left = numbers(node.operand(0));
        return paired(left, numbers(node.operand(1)), m_budget,
                      [&](qint64 first, qint64 second) { return arithmetic(node, first, second); });
    }
    default:
        return std::nullopt;
    }
}

std::optional<NumberOdds> Counter::totalWithoutListing(const Node &node, const Score &score)
{
    if (isChain(node)) {
        return allRounds(scoredChain(node, score), 1, m_precision, m_budget);
    }
    switch (node.op) {
    case Op::Times:
        return totalOfTimes(node, score);
    case Op::Union: {
        NumberOdds sum = NumberOdds::certain(0);
        for (const Node &part : node.operands) {
            sum = joined(sum, total(part, score), m_budget);
        }
        return sum;
    }
    case Op::Filter:
    case Op::KeepValues:
    case Op::DropValues:
        return totalOfFilter(node, score);
    case Op::Let:
        return mixed(pools(node.operand(0)), m_budget, [&](const Pool &value) {
            bind(node, value);
            return total(node.operand(1), score);
        });
    case Op::If:
        return mixed(truth(node.operand(0)), m_budget,
                     [&](qint64 holds) { return total(node.operand(holds != 0 ? 1 : 2), score); });
    case Op::Foreach:
        return mixed(pools(node.operand(0)), m_budget, [&](const Pool &pool) {
            NumberOdds sum = NumberOdds::certain(0);
            for (const qint64 value : pool) {
                bind(node, {value});
                sum = joined(sum, total(node.operand(1), score), m_budget);
            }
            return sum;
        });
    case Op::Choose:
    case Op::Pick: {
        const PoolOdds sources = poolsToDrawFrom(node);
        return mixed(amounts(node), m_budget, [&](qint64 amount) {
            return mixed(sources, m_budget,
                         [&](const Pool &pool) { return drawnTotal(pool, amount, score, m_budget); });
        });
    }
    case Op::Different:
        if (const auto throws = plainThrows(node.operand(0))) {
            return mixed(*throws, m_budget,
                         [&](const Layout &layout) { return differentTotal(layout.front(), score, m_budget); });
        }
        return std::nullopt;
    default:
        const auto cases = layouts(node);
        return cases ? std::optional(totalOfLayouts(*cases, score, m_budget)) : std::nullopt;
    }
}

NumberOdds Counter::totalOfTimes(const Node &node, const Score &score)
{
    const NumberOdds counts = diceCounts(node);
    const Node &roll = node.operand(1);
    if (counts.entries.empty() || counts.entries.back().value == 0) {
        return counts;
    }
    if (isChain(roll)) {
        const Chain<qint64> round = scoredChain(roll, score);
        return mixed(counts, m_budget, [&](qint64 count) { return allRounds(round, count, m_precision, m_budget); });
    }
    NumberOdds one = total(roll, score);
    if (node.operand(0).op == Op::Number && node.operand(0).number == 1) {
        return one;
    }
    return mixed(counts, m_budget, [&](qint64 count) { return repeated(one, count, m_budget); });
}

NumberOdds Counter::totalOfFilter(const Node &node, const Score &score)
{
    const Node &argument = node.operand(1);
    return mixed(node.op == Op::Filter ? poolsOfNumbers(numbers(argument)) : pools(argument), m_budget,
                 [&](const Pool &values) {
                     return total(node.operand(0), [&](qint64 value) {
                         constexpr double stepsPerTest = 10;
                         m_budget.spend(stepsPerTest);
                         return passesFilter(node, values, value) ? score(value) : 0;
                     });
                 });
}

NumberOdds Counter::totalOfPools(const PoolOdds &odds, const Score &score)
{
    return mapped(odds, m_budget, [&](const Pool &pool) { return scoreOfPool(pool, score); });
}

NumberOdds Counter::facesOf(qint64 lowest, qint64 highest, const Node &die)
{
    const qint64 sides = sidesBetween(lowest, highest, die.position);
    m_budget.spendOnTable(static_cast<double>(sides), 1);
    NumberOdds faces = fromCoefficients(std::vector<BigInt>(static_cast<std::size_t>(sides), 1), lowest);
    faces.denominator = toBig(sides);
    return faces;
}

NumberOdds Counter::truth(const Node &node)
{
    return rescored(total(node, oneEach), [](qint64 size) { return std::min<qint64>(size, 1); }, m_budget);
}

NumberOdds Counter::diceCounts(const Node &times)
{
    const Node &source = times.operand(0);
    return rescored(numbers(source), [&](qint64 count) { return asDiceCount(count, source); }, m_budget);
}

NumberOdds Counter::amounts(const Node &node)
{
    if (node.operands.size() == 1) {
        return NumberOdds::certain(1);
    }
    const Node &source = node.operand(1);
    return rescored(numbers(source), [&](qint64 amount) { return asAmount(amount, source); }, m_budget);
}

Chain<qint64> Counter::scoredChain(const Node &node, const Score &score)
{
    const Chain<Pool> round = chain(node);
    return {totalOfPools(round.last, score), totalOfPools(round.more, score)};
}

} // namespace gamenight::dice
