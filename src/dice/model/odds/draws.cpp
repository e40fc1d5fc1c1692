#include "dice/model/odds/draws.h"

#include "dice/model/odds/collector.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

qint64 withCopies(qint64 total, qint64 value, qint64 copies)
{
    return checkedSum(total, checkedProduct(value, copies));
}

Pool withCopies(Pool pool, qint64 value, qint64 copies)
{
    pool.insert(pool.end(), static_cast<std::size_t>(copies), value);
    return pool;
}

/// Results so far, by how many numbers or dice have gone into them.
template <typename Value>
using Partial = Weights<std::pair<qint64, Value>>;

template <typename Value>
Weights<Value> completed(Partial<Value> partial, qint64 wanted, BigInt denominator)
{
    Weights<Value> odds{{}, std::move(denominator)};
    for (auto &[state, ways] : partial.entries) {
        if (state.first == wanted) {
            odds.entries.push_back({std::move(state.second), std::move(ways)});
        }
    }
    return odds;
}

/// Decides how many to draw of each run of equal numbers in turn.
template <typename Value>
Weights<Value> drawn(const Pool &pool, qint64 amount, Budget &budget)
{
    const qint64 wanted = std::min<qint64>(amount, std::ssize(pool));
    auto partial = Partial<Value>::certain({});
    for (auto run = pool.begin(); run != pool.end();) {
        const auto end = std::upper_bound(run, pool.end(), *run);
        Collector<std::pair<qint64, Value>> next(budget);
        for (const auto &[state, ways] : partial.entries) {
            const qint64 missing = wanted - state.first;
            const qint64 most = std::min<qint64>(missing, end - run);
            for (qint64 copies = std::max<qint64>(0, missing - (pool.end() - end)); copies <= most; ++copies) {
                next.add({state.first + copies, withCopies(state.second, *run, copies)}, ways,
                         binomial(end - run, copies, budget));
            }
        }
        partial = next.take(1);
        run = end;
    }
    return completed(std::move(partial), wanted, binomial(std::ssize(pool), wanted, budget));
}

/// Decides how many dice show each face in turn.
template <typename Value>
Weights<Value> differentFaces(const LikeDice &dice, const Score &score, Budget &budget)
{
    auto partial = Partial<Value>::certain({});
    for (const auto &face : dice.faces->entries) {
        Collector<std::pair<qint64, Value>> next(budget);
        for (const auto &[state, ways] : partial.entries) {
            next.add(state, ways);
            const Value withFace = withCopies(state.second, score(face.value), 1);
            BigInt choices = 1;
            for (qint64 copies = 1; state.first + copies <= dice.count; ++copies) {
                choices *= face.ways;
                scaleExactly(choices, state.first + copies, copies);
                next.add({state.first + copies, withFace}, ways, choices);
            }
        }
        partial = next.take(1);
    }
    return completed(std::move(partial), dice.count, raised(dice.faces->denominator, dice.count, budget));
}

} // namespace

PoolOdds drawnPools(const Pool &pool, qint64 amount, Budget &budget)
{
    if (amount != 1 || pool.empty()) {
        return drawn<Pool>(pool, amount, budget);
    }
    Collector<Pool> one(budget);
    for (const qint64 value : pool) {
        one.add({value}, 1);
    }
    return one.take(toBig(std::ssize(pool)));
}

NumberOdds drawnTotal(const Pool &pool, qint64 amount, const Score &score, Budget &budget)
{
    if (amount == 1 && !pool.empty()) {
        return mapped(drawnPools(pool, 1, budget), budget, [&](const Pool &one) { return score(one.front()); });
    }
    Pool scores(pool.size());
    std::ranges::transform(pool, scores.begin(), score);
    std::ranges::sort(scores);
    return drawn<qint64>(scores, amount, budget);
}

NumberOdds differentTotal(const LikeDice &dice, const Score &score, Budget &budget)
{
    return differentFaces<qint64>(dice, score, budget);
}

PoolOdds differentPools(const LikeDice &dice, Budget &budget)
{
    return differentFaces<Pool>(dice, std::identity(), budget);
}

PoolOdds tiedPools(const LikeDice &dice, bool highest, Budget &budget)
{
    if (dice.count == 0) {
        return PoolOdds::certain({});
    }
    Collector<Pool> pools(budget);
    BigInt below;
    BigInt above = dice.faces->explored();
    for (const auto &[value, ways] : dice.faces->entries) {
        above -= ways;
        for (qint64 copies = 1; copies <= dice.count; ++copies) {
            pools.add(withCopies(Pool(), value, copies),
                      binomial(dice.count, copies, budget) * raised(ways, copies, budget),
                      raised(highest ? below : above, dice.count - copies, budget));
        }
        below += ways;
    }
    return pools.take(raised(dice.faces->denominator, dice.count, budget));
}

} // namespace gamenight::dice
