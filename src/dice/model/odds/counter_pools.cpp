#include "dice/model/odds/collector.h"
#include "dice/model/odds/counter.h"
#include "dice/model/odds/draws.h"
#include "dice/model/odds/sums.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>

namespace gamenight::dice {
namespace {

bool noneLargerThan(const PoolOdds &odds, std::size_t size)
{
    return std::ranges::all_of(odds.entries, [size](const auto &entry) { return entry.value.size() <= size; });
}

bool canBeEmpty(const PoolOdds &odds)
{
    return !odds.entries.empty() && odds.entries.front().value.empty();
}

bool keepsTheBest(const Node &node)
{
    return (node.op == Op::KeepHighest || node.op == Op::KeepLowest) && node.operand(1).certain;
}

} // namespace

NumberOdds singleNumbers(PoolOdds odds)
{
    NumberOdds singles{{}, std::move(odds.denominator)};
    for (auto &[pool, ways] : odds.entries) {
        if (!pool.empty()) {
            singles.entries.push_back({pool.front(), std::move(ways)});
        }
    }
    return singles;
}

PoolOdds Counter::pools(const Node &node)
{
    m_budget.spend(stepsPerVisit);
    if (node.certain) {
        return PoolOdds::certain(evaluate(node));
    }
    if (auto odds = numbersOfArithmetic(node)) {
        return poolsOfNumbers(std::move(*odds));
    }
    if (keepsTheBest(node)) {
        return bestOf(node.operand(0), node);
    }
    if (const auto cases = layouts(node)) {
        return poolsOfLayouts(*cases, m_budget);
    }
    switch (node.op) {
    case Op::Chance: {
        Collector<Pool> sides(m_budget);
        sides.add({1}, toBig(node.number));
        sides.add({}, toBig(node.outOf - node.number));
        return sides.take(toBig(node.outOf));
    }
    case Op::Choose:
    case Op::Pick: {
        const PoolOdds sources = poolsToDrawFrom(node);
        return mixed(amounts(node), m_budget, [&](qint64 amount) {
            return mixed(sources, m_budget, [&](const Pool &pool) { return drawnPools(pool, amount, m_budget); });
        });
    }
    case Op::Times:
        return poolsOfTimes(node);
    case Op::Let:
        return mixed(pools(node.operand(0)), m_budget, [&](const Pool &value) {
            bind(node, value);
            return pools(node.operand(1));
        });
    case Op::If:
        return mixed(truth(node.operand(0)), m_budget,
                     [&](qint64 holds) { return pools(node.operand(holds != 0 ? 1 : 2)); });
    case Op::And:
        return mixed(truth(node.operand(0)), m_budget,
                     [&](qint64 holds) { return holds != 0 ? pools(node.operand(1)) : PoolOdds::certain({}); });
    case Op::Not:
        return mapped(truth(node.operand(0)), m_budget, [](qint64 holds) { return holds != 0 ? Pool{} : Pool{1}; });
    case Op::Repeat: {
        // Rounds that are thrown away change nothing, so the odds are those of one round, given that it is the last.
        Chain<Pool> round = chain(node);
        round.last.denominator = round.more.cutOff();
        return std::move(round.last);
    }
    case Op::TableDie:
    case Op::Accumulate:
        return allRounds(chain(node), 1, m_precision, m_budget);
    case Op::RerollLowest:
        return poolsOfReroll(node);
    case Op::Foreach:
        return poolsOfForeach(node);
    case Op::Fold:
        return poolsOfFold(node);
    case Op::Call: {
        std::vector<Pool> arguments;
        return poolsOfCall(node, arguments);
    }
    default:
        return poolsOfFunction(node);
    }
}

Pool Counter::evaluate(const Node &node)
{
    if (node.op == Op::If) {
        return evaluate(node.operand(evaluate(node.operand(0)).empty() ? 2 : 1));
    }
    if (node.op == Op::And) {
        return evaluate(node.operand(0)).empty() ? Pool{} : evaluate(node.operand(1));
    }
    QVarLengthArray<Pool, 2> values;
    QVarLengthArray<const Pool *, 2> operands;
    values.reserve(std::ssize(node.operands));
    for (const Node &operand : node.operands) {
        values.push_back(evaluate(operand));
        operands.push_back(&values.back());
    }
    Pool value = node.op == Op::Variable ? m_variables[static_cast<std::size_t>(node.number)]
                                         : applyFunction(node, {operands.data(), node.operands.size()});
    constexpr double stepsPerWord = 11;
    constexpr double stepsPerSortedWord = 40;
    m_budget.spend(wordsOf(value) * (node.op == Op::Union ? stepsPerSortedWord : stepsPerWord));
    return value;
}

PoolOdds Counter::poolsOfFunction(const Node &node)
{
    if (node.op == Op::Union) {
        PoolOdds all = PoolOdds::certain({});
        for (const Node &part : node.operands) {
            all = joined(all, pools(part), m_budget);
        }
        return all;
    }
    if (node.op == Op::Minimal || node.op == Op::Maximal || node.op == Op::Different) {
        if (const auto throws = plainThrows(node.operand(0))) {
            return mixed(*throws, m_budget, [&](const Layout &layout) {
                return node.op == Op::Different ? differentPools(layout.front(), m_budget)
                                                : tiedPools(layout.front(), node.op == Op::Maximal, m_budget);
            });
        }
    }
    const PoolOdds first = pools(node.operand(0));
    if (node.operands.size() == 1) {
        return mapped(first, m_budget, [&](const Pool &pool) { return applyFunction(node, std::array{&pool}); });
    }
    return paired(first, pools(node.operand(1)), m_budget,
                  [&](const Pool &left, const Pool &right) { return applyFunction(node, std::array{&left, &right}); });
}

PoolOdds Counter::poolsOfTimes(const Node &node)
{
    const NumberOdds counts = diceCounts(node);
    const Node &roll = node.operand(1);
    if (isChain(roll)) {
        const Chain<Pool> round = chain(roll);
        return mixed(counts, m_budget, [&](qint64 count) { return allRounds(round, count, m_precision, m_budget); });
    }
    const PoolOdds one = pools(roll);
    return mixed(counts, m_budget, [&](qint64 count) { return repeated(one, count, m_budget); });
}

PoolOdds Counter::poolsOfReroll(const Node &node)
{
    const DieRule &rule = *node.rule;
    const PoolOdds die = pools(node.operand(1));
    const PoolOdds standing = mixed(pools(node.operand(0)), m_budget, [&](const Pool &pool) {
        return pool.empty() || !rule.rerollLowest->matches(pool.front())
                   ? PoolOdds::certain(pool)
                   : joined(PoolOdds::certain(Pool(pool.begin() + 1, pool.end())), die, m_budget);
    });
    return mapped(standing, m_budget, [&rule](Pool pool) {
        std::ranges::transform(pool, pool.begin(), [&rule](qint64 face) { return rule.clamped(face); });
        return pool;
    });
}

PoolOdds Counter::poolsOfForeach(const Node &node)
{
    return mixed(pools(node.operand(0)), m_budget, [&](const Pool &pool) {
        PoolOdds all = PoolOdds::certain({});
        for (const qint64 value : pool) {
            bind(node, {value});
            all = joined(all, pools(node.operand(1)), m_budget);
        }
        return all;
    });
}

PoolOdds Counter::poolsToDrawFrom(const Node &node)
{
    PoolOdds sources = pools(node.operand(0));
    if (node.op == Op::Choose && canBeEmpty(sources)) {
        throw DiceError::emptyPool(node.position);
    }
    return sources;
}

PoolOdds Counter::poolsOfNumbers(NumberOdds odds)
{
    m_budget.spendOnTable(static_cast<double>(odds.entries.size()), 1);
    PoolOdds singles{{}, std::move(odds.denominator)};
    singles.entries.reserve(odds.entries.size());
    for (auto &[value, ways] : odds.entries) {
        singles.entries.push_back({{value}, std::move(ways)});
    }
    return singles;
}

PoolOdds Counter::bestOf(const Node &node, const Node &selection)
{
    const Pool amount = evaluate(selection.operand(1));
    const auto select = [&](const Pool &pool) { return applyFunction(selection, std::array{&pool, &amount}); };
    if (node.op == Op::Union && !node.certain) {
        // The best few of a union are among the best few of its parts.
        PoolOdds best = PoolOdds::certain({});
        for (const Node &part : node.operands) {
            best = paired(best, bestOf(part, selection), m_budget,
                          [&](const Pool &left, const Pool &right) { return select(merged(left, right)); });
        }
        return best;
    }
    if (const auto cases = layouts(node)) {
        return poolsOfLayouts(narrowed(*cases, selection, amounts(selection), m_budget), m_budget);
    }
    return mapped(pools(node), m_budget, select);
}

void Counter::bind(const Node &binder, const Pool &value)
{
    m_budget.spend(wordsOf(value));
    m_variables[static_cast<std::size_t>(binder.number)] = value;
}

Chain<Pool> Counter::chain(const Node &node)
{
    if (node.op == Op::TableDie) {
        Chain<qint64> round = chainOfRule(*node.rule, m_budget);
        return {poolsOfNumbers(std::move(round.last)), poolsOfNumbers(std::move(round.more))};
    }
    // The condition may roll dice of its own, so each result is counted together with its answer.
    auto answered = mixed(pools(node.operand(0)), m_budget, [&](const Pool &value) {
        bind(node, value);
        return mapped(truth(node.operand(1)), m_budget, [&](qint64 holds) { return std::pair(holds, value); });
    });
    Chain<Pool> round{{{}, answered.denominator}, {{}, answered.denominator}};
    for (auto &[answer, ways] : answered.entries) {
        const bool stops = (answer.first != 0) == node.until;
        (stops ? round.last : round.more).entries.push_back({std::move(answer.second), std::move(ways)});
    }
    if (round.more.cutOff() == 0) {
        throw DiceError::neverEnds(node.position);
    }
    return round;
}

std::optional<Layouts> Counter::layouts(const Node &node)
{
    m_budget.spend(stepsPerVisit);
    if (node.op == Op::Times) {
        return layoutsOfTimes(node);
    }
    const auto whole = selectsByRank(node.op) ? layouts(node.operand(0)) : std::nullopt;
    return whole ? std::optional(narrowed(*whole, node, amounts(node), m_budget)) : std::nullopt;
}

std::optional<Layouts> Counter::layoutsOfTimes(const Node &node)
{
    const NumberOdds counts = diceCounts(node);
    const Node &roll = node.operand(1);
    const bool isRolled = !counts.entries.empty() && counts.entries.back().value > 0;
    if (isRolled && isChain(roll)) {
        Chain<Pool> round = chain(roll);
        if (!noneLargerThan(round.last, 1) || !noneLargerThan(round.more, 1) || canBeEmpty(round.last) ||
            canBeEmpty(round.more)) {
            return std::nullopt;
        }
        const Chain<qint64> die{singleNumbers(std::move(round.last)), singleNumbers(std::move(round.more))};
        if (!explodesAtOneEnd(die)) {
            return std::nullopt;
        }
        return mixedLayouts(counts, m_budget,
                            [&](qint64 count) { return layoutsOfChains(die, count, m_precision, m_budget); });
    }
    PoolOdds one = isRolled ? pools(roll) : PoolOdds::certain({});
    if (!noneLargerThan(one, 1)) {
        return std::nullopt;
    }
    const BigInt absentWays = canBeEmpty(one) ? one.entries.front().ways : BigInt();
    const NumberOdds faces = singleNumbers(std::move(one));
    return mixedLayouts(counts, m_budget,
                        [&](qint64 count) { return layoutsOfDice(faces, absentWays, count, m_budget); });
}

std::optional<Layouts> Counter::plainThrows(const Node &node)
{
    auto cases = layouts(node);
    return cases && arePlainThrows(*cases) ? cases : std::nullopt;
}

} // namespace gamenight::dice
