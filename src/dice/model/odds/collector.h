#pragma once

#include "dice/model/odds/big_int.h"

#include <bit>
#include <map>
#include <type_traits>

namespace gamenight::dice {

[[nodiscard]] inline double wordsOf(qint64 /*number*/)
{
    return 0;
}

[[nodiscard]] inline double wordsOf(const Pool &pool)
{
    constexpr double allocation = 5;
    return allocation + static_cast<double>(pool.size());
}

template <typename Value>
[[nodiscard]] double wordsOf(const std::pair<qint64, Value> &state)
{
    return wordsOf(state.second);
}

/// Adds up the ways to reach values that arrive in any order.
template <typename Value>
class Collector
{
public:
    explicit Collector(Budget &budget)
        : m_budget(budget)
    {
    }

    /// Adds the product of the two numbers of ways.
    void add(Value value, const BigInt &ways, const BigInt &times)
    {
        // A search slows down as the tree outgrows the processor's caches.
        const auto depth = static_cast<double>(std::bit_width(m_ways.size()));
        const double valueWords = wordsOf(value);
        m_budget.spend(depth * (depth + valueWords) + Budget::productSteps(wordsOf(ways), wordsOf(times)));
        const auto [place, isNew] = m_ways.try_emplace(std::move(value));
        if (isNew) {
            constexpr double treeNodeWords = 6;
            Budget::checkOutcomes(static_cast<double>(m_ways.size()));
            m_budget.spendOnTable(1, treeNodeWords + valueWords + wordsOf(ways) + wordsOf(times));
        }
        addProduct(place->second, ways, times);
    }

    void add(Value value, const BigInt &ways) { add(std::move(value), ways, m_one); }

    /// Adds all the odds of a case that arises in `share` ways, whatever their denominator.
    void addCase(Weights<Value> odds, BigInt share)
    {
        if (odds.denominator != 1) {
            constexpr double productsPerGcd = 12;
            m_budget.spendOnProducts(productsPerGcd, wordsOf(share) + wordsOf(m_scale), wordsOf(odds.denominator));
            const BigInt common = gcd(share, odds.denominator);
            share /= common;
            odds.denominator /= common;
            rescale(lcm(m_scale, odds.denominator));
        }
        if (m_scale != odds.denominator) {
            share *= m_scale / odds.denominator;
        }
        for (auto &entry : odds.entries) {
            add(std::move(entry.value), entry.ways, share);
        }
    }

    /// Ends the collection. The denominator is that of the ways and shares given.
    [[nodiscard]] Weights<Value> take(const BigInt &denominator)
    {
        Weights<Value> odds;
        odds.denominator = denominator * m_scale;
        odds.entries.reserve(m_ways.size());
        while (!m_ways.empty()) {
            auto node = m_ways.extract(m_ways.begin());
            if (node.mapped() != 0) {
                odds.entries.push_back({std::move(node.key()), std::move(node.mapped())});
            }
        }
        return odds;
    }

private:
    void rescale(const BigInt &scale)
    {
        if (scale == m_scale) {
            return;
        }
        const BigInt factor = scale / m_scale;
        m_budget.spendOnTable(static_cast<double>(m_ways.size()), wordsOf(factor));
        for (auto &[value, ways] : m_ways) {
            m_budget.spendOnProducts(1, wordsOf(ways), wordsOf(factor));
            ways *= factor;
        }
        m_scale = scale;
    }

    Budget &m_budget;
    std::map<Value, BigInt> m_ways;
    /// What every number of ways has been multiplied by, to bring the cases to one denominator.
    BigInt m_scale = 1;
    const BigInt m_one = 1;
};

/// The odds of a function of a result.
template <typename Value, typename Function>
[[nodiscard]] auto mapped(const Weights<Value> &odds, Budget &budget, const Function &function)
{
    Collector<std::invoke_result_t<Function, const Value &>> collector(budget);
    for (const auto &entry : odds.entries) {
        budget.spend(2 * wordsOf(entry.value));
        collector.add(function(entry.value), entry.ways);
    }
    return collector.take(odds.denominator);
}

/// The odds of a function of two results that do not depend on each other.
template <typename Value, typename Function>
[[nodiscard]] Weights<Value> paired(const Weights<Value> &first, const Weights<Value> &second, Budget &budget,
                                    Function function)
{
    constexpr double stepsPerPair = std::is_same_v<Value, Pool> ? 80 : 20;
    budget.spend(stepsPerPair * static_cast<double>(first.entries.size()) * static_cast<double>(second.entries.size()));
    budget.spendOnProducts(1, wordsOf(first.denominator), wordsOf(second.denominator));
    Collector<Value> collector(budget);
    for (const auto &left : first.entries) {
        for (const auto &right : second.entries) {
            budget.spend(4 * (wordsOf(left.value) + wordsOf(right.value)));
            collector.add(function(left.value, right.value), left.ways, right.ways);
        }
    }
    return collector.take(first.denominator * second.denominator);
}

/// The odds of a roll that depends on an earlier one: `oddsGiven` says what follows each of the cases.
template <typename Case, typename Function>
[[nodiscard]] auto mixed(const Weights<Case> &cases, Budget &budget, Function oddsGiven)
{
    if (cases.entries.size() == 1 && cases.entries.front().ways == cases.denominator) {
        return oddsGiven(cases.entries.front().value);
    }
    using Result = std::invoke_result_t<Function, const Case &>;
    Collector<decltype(Result::Entry::value)> collector(budget);
    for (const auto &entry : cases.entries) {
        collector.addCase(oddsGiven(entry.value), entry.ways);
    }
    return collector.take(cases.denominator);
}

} // namespace gamenight::dice
