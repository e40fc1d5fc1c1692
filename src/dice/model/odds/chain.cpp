#include "dice/model/odds/chain.h"

#include "dice/model/odds/collector.h"
#include "dice/model/odds/sums.h"

#include <algorithm>
#include <cmath>

// However their rounds fall, n chains hold n last results and some number k of others, in C(n + k - 1, k) orders.
namespace gamenight::dice {
namespace {

template <typename Value>
qint64 extraRounds(const Weights<Value> &more, qint64 count, double precision, Budget &budget)
{
    const double goesOn = ratio(more.explored(), more.denominator);
    if (count == 0 || more.entries.empty()) {
        return 0;
    }
    // The chance of exactly so many, as a logarithm: for many dice it starts far below the range of a double.
    double bits = static_cast<double>(count) * (bitsOf(more.cutOff()) - bitsOf(more.denominator));
    for (qint64 extra = 0;; ++extra) {
        constexpr double stepsPerRound = 2000;
        budget.spend(stepsPerRound);
        // Each next chance is this times the one before, and the factor only falls: a geometric series bounds the rest.
        const double factor = goesOn * static_cast<double>(count + extra) / static_cast<double>(extra + 1);
        bits += std::log2(factor);
        if (factor < 1 && bits - std::log2(1 - factor) < -precision) {
            return extra;
        }
    }
}

template <typename Value>
Weights<Value> joinedRounds(const Chain<Value> &chain, qint64 count, double precision, Budget &budget)
{
    // Horner's rule, from the most extra rounds down to none.
    Weights<Value> extras;
    for (qint64 extra = extraRounds(chain.more, count, precision, budget); extra >= 0; --extra) {
        if (!extras.entries.empty()) {
            extras = joined(extras, chain.more, budget);
        }
        auto nothing = std::ranges::lower_bound(extras.entries, Value{}, {}, &Weights<Value>::Entry::value);
        if (nothing == extras.entries.end() || nothing->value != Value{}) {
            nothing = extras.entries.insert(nothing, {Value{}, 0});
        }
        addProduct(nothing->ways, extra == 0 ? BigInt(1) : binomial(count + extra - 1, extra, budget),
                   extras.denominator);
    }
    auto lastRounds = repeated(chain.last, count, budget);
    if (chain.more.entries.empty()) {
        return lastRounds;
    }
    return joined(lastRounds, extras, budget);
}

void addFace(NumberOdds &odds, qint64 value, const BigInt &ways)
{
    if (odds.entries.empty() || odds.entries.back().value != value) {
        odds.entries.push_back({value, ways});
    } else {
        odds.entries.back().ways += ways;
    }
}

} // namespace

Chain<qint64> chainOfRule(const DieRule &rule, Budget &budget)
{
    constexpr double stepsPerCondition = 5;
    const auto sides = static_cast<double>(rule.sides);
    budget.spendOnTable(sides, 1);
    budget.spend(sides * stepsPerCondition *
                 static_cast<double>(rule.reroll.size() + rule.rerollOnce.size() + rule.explode.size()));

    std::vector<qint64> standing;
    for (qint64 face = rule.lowestFace(); face <= rule.highestFace(); ++face) {
        if (!matchesAny(rule.reroll, face)) {
            standing.push_back(face);
        }
    }
    const auto isRetried = [&](qint64 face) { return matchesAny(rule.rerollOnce, face); };
    // Two throws are counted if any face is re-rolled once: a face stands at the first, or comes up at the second.
    const BigInt atSecond = toBig(std::ranges::count_if(standing, isRetried));
    const BigInt atFirst = atSecond == 0 ? BigInt(1) : toBig(std::ssize(standing));
    const BigInt atEither = atFirst + atSecond;

    Chain<qint64> chain;
    chain.last.denominator = chain.more.denominator = atFirst * toBig(std::ssize(standing));
    for (const qint64 face : standing) {
        addFace(matchesAny(rule.explode, face) ? chain.more : chain.last, rule.clamped(face),
                isRetried(face) ? atSecond : atEither);
    }
    return chain;
}

qint64 extraRoundsToExplore(const Chain<qint64> &chain, qint64 count, double precision, Budget &budget)
{
    return extraRounds(chain.more, count, precision, budget);
}

NumberOdds allRounds(const Chain<qint64> &chain, qint64 count, double precision, Budget &budget)
{
    return joinedRounds(chain, count, precision, budget);
}

PoolOdds allRounds(const Chain<Pool> &chain, qint64 count, double precision, Budget &budget)
{
    return joinedRounds(chain, count, precision, budget);
}

} // namespace gamenight::dice
