#include "dice/model/odds/odds.h"

#include "dice/model/odds/big_int.h"
#include "dice/model/odds/counter.h"
#include "dice/model/odds/rewrite.h"

#include <algorithm>
#include <cmath>

namespace gamenight::dice {
namespace {

Odds oddsOfTree(const Node &root, Counter &counter)
{
    if (root.size == 1) {
        return counter.numbers(root);
    }
    PoolOdds pools = counter.pools(root);
    if (std::ranges::all_of(pools.entries, [](const auto &entry) { return entry.value.size() == 1; })) {
        return singleNumbers(std::move(pools));
    }
    return pools;
}

} // namespace

Odds countOdds(const Expression &expression, Budget budget)
{
    Expression counted = expression;
    counted.root = rewrittenForCounting(std::move(counted.root));
    for (Function &function : counted.functions) {
        // The depth of the calls allows for a body of its height and no more.
        if (Node body = rewrittenForCounting(function.body); body.height <= function.body.height) {
            function.body = std::move(body);
        }
    }
    // What each endless roll leaves out adds up, so the count is done again, deeper, if the whole is too much.
    constexpr double spareBits = 4;
    constexpr int firstDepth = 16;
    double precision = spareBits - std::log2(limits::cutOff);
    const int deepest = expression.callDepth();
    int depth = std::min(firstDepth, deepest);
    for (;;) {
        Counter counter(counted, precision, depth, budget);
        Odds odds = oddsOfTree(counted.root, counter);
        const double cutOff = std::visit([](const auto &some) { return ratio(some.cutOff(), some.denominator); }, odds);
        if (cutOff < limits::cutOff) {
            return odds;
        }
        if (counter.ranOutOfCalls() && depth == deepest) {
            throw DiceError::tooManyCalls(deepest);
        }
        depth = std::min(2 * depth, deepest);
        precision += spareBits + (counter.ranOutOfCalls() ? 0 : std::log2(cutOff / limits::cutOff));
    }
}

Moments momentsOf(const NumberOdds &odds)
{
    BigInt sum;
    BigInt sumOfSquares;
    BigInt factor;
    for (const auto &[value, ways] : odds.entries) {
        factor = static_cast<double>(value);
        addProduct(sum, factor, ways);
        factor *= factor;
        addProduct(sumOfSquares, factor, ways);
    }
    const BigInt all = odds.explored();
    return {ratio(sum, all), std::sqrt(ratio(sumOfSquares * all - sum * sum, all * all))};
}

} // namespace gamenight::dice
