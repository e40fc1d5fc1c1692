#pragma once

#include "dice/model/call_frame.h"
#include "dice/model/odds/layout.h"

#include <map>
#include <tuple>

namespace gamenight::dice {

/// Counts the odds of a tree. Each node is asked for no more than its parent needs: a number, a total score, or, as a
/// last resort, every pool that it can give.
class Counter
{
public:
    /// Each roll without an end is explored but for a share of 2 to the power of -`precision`, and
    /// calls only to `callDepth`.
    Counter(const Expression &expression, double precision, int callDepth, Budget &budget);

    /// It is an error for the node to give anything but one number.
    [[nodiscard]] NumberOdds numbers(const Node &node);
    [[nodiscard]] NumberOdds total(const Node &node, const Score &score);
    [[nodiscard]] PoolOdds pools(const Node &node);
    /// Whether some call was left unexplored.
    [[nodiscard]] bool ranOutOfCalls() const { return m_ranOutOfCalls; }

private:
    // counter_numbers.cpp
    std::optional<NumberOdds> numbersOfArithmetic(const Node &node);
    std::optional<NumberOdds> totalWithoutListing(const Node &node, const Score &score);
    NumberOdds totalOfTimes(const Node &node, const Score &score);
    NumberOdds totalOfFilter(const Node &node, const Score &score);
    NumberOdds totalOfPools(const PoolOdds &odds, const Score &score);
    NumberOdds facesOf(qint64 lowest, qint64 highest, const Node &die);
    /// 1 for a pool that is not empty, else 0.
    NumberOdds truth(const Node &node);
    NumberOdds diceCounts(const Node &times);
    /// How many a selection or a draw takes.
    NumberOdds amounts(const Node &node);

    // counter_pools.cpp
    /// The value of a node that is certain.
    Pool evaluate(const Node &node);
    PoolOdds poolsOfFunction(const Node &node);
    PoolOdds poolsOfTimes(const Node &node);
    PoolOdds poolsOfReroll(const Node &node);
    PoolOdds poolsOfForeach(const Node &node);
    PoolOdds poolsToDrawFrom(const Node &node);
    PoolOdds poolsOfNumbers(NumberOdds odds);
    /// What `selection`, which keeps so many of the highest or lowest, leaves of `node`.
    PoolOdds bestOf(const Node &node, const Node &selection);
    void bind(const Node &binder, const Pool &value);
    /// One round of an exploding die or of a loop.
    Chain<Pool> chain(const Node &node);
    /// The total score of each result of a round.
    Chain<qint64> scoredChain(const Node &node, const Score &score);
    /// Nothing if the pool is not made of like dice.
    std::optional<Layouts> layouts(const Node &node);
    std::optional<Layouts> layoutsOfTimes(const Node &node);
    std::optional<Layouts> plainThrows(const Node &node);

    // counter_calls.cpp
    /// Goes through the values of the arguments that follow those given.
    PoolOdds poolsOfCall(const Node &node, std::vector<Pool> &arguments);
    PoolOdds poolsOfBody(std::size_t index, const std::vector<Pool> &arguments);
    PoolOdds poolsOfFold(const Node &node);

    const std::vector<Function> &m_functions;
    std::vector<Pool> m_variables;
    double m_precision;
    int m_callsLeft;
    bool m_ranOutOfCalls = false;
    /// By function, calls left and arguments.
    std::map<std::tuple<std::size_t, int, std::vector<Pool>>, PoolOdds> m_calls;
    Budget &m_budget;
};

/// Whether it gives a pool that can grow without end.
[[nodiscard]] inline bool isChain(const Node &node)
{
    return node.op == Op::Accumulate || (node.op == Op::TableDie && !node.rule->explode.empty());
}

/// The odds of the pools that hold one number. None may hold more.
[[nodiscard]] NumberOdds singleNumbers(PoolOdds odds);

/// What it costs to visit a node at all.
constexpr double stepsPerVisit = 250;

} // namespace gamenight::dice
