#pragma once

#include "dice/model/expression.h"

#include <gmpxx.h>

namespace gamenight::dice {

using BigInt = mpz_class;

/// Exact odds: each value comes up in so many ways out of the denominator. What the ways lack of the denominator was
/// left unexplored.
template <typename Value>
struct Weights
{
    struct Entry
    {
        Value value;
        BigInt ways;
    };

    /// In ascending order of value, none with no ways.
    std::vector<Entry> entries;
    BigInt denominator = 1;

    [[nodiscard]] static Weights certain(Value value)
    {
        Weights weights;
        weights.entries.push_back({std::move(value), 1});
        return weights;
    }

    [[nodiscard]] BigInt explored() const
    {
        BigInt sum;
        for (const Entry &entry : entries) {
            sum += entry.ways;
        }
        return sum;
    }

    [[nodiscard]] BigInt cutOff() const { return denominator - explored(); }
};

using NumberOdds = Weights<qint64>;
using PoolOdds = Weights<Pool>;

} // namespace gamenight::dice
