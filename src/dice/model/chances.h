#pragma once

#include "dice/model/budget.h"
#include "dice/model/expression.h"
#include "dice/model/luck.h"

namespace gamenight::dice {

/// Exact odds, rounded at the last moment for showing. Each share is rounded on its own, so small ones stay accurate.
struct Chances
{
    struct Outcome
    {
        /// The number, or else an index into `pools`.
        qint64 value = 0;
        Luck luck;
    };

    /// In ascending order.
    std::vector<Outcome> outcomes;
    /// Empty if every result is a single number.
    std::vector<Pool> pools;
    double mean = 0;
    double standardDeviation = 0;
    /// False for a roll that has no end, whose rarest results are missing.
    bool complete = true;

    [[nodiscard]] bool areNumbers() const { return pools.empty(); }
    /// Of any value, even one that cannot come up.
    [[nodiscard]] Luck luckOf(qint64 value) const;
    /// The value that stands for a result among the outcomes, if there is one.
    [[nodiscard]] std::optional<qint64> valueOf(const Pool &result) const;
};

enum class Reading { Exactly, AtLeast, AtMost };

/// The chance to roll a value with this luck, or to reach it from either side.
[[nodiscard]] double shareOf(const Luck &luck, Reading reading);

/// Throws as countOdds() does.
[[nodiscard]] Chances chancesOf(const Expression &expression, Budget budget = Budget());

/// How often a roll of `second` is lower than, the same as, or higher than one of `first`. Both are numbers.
[[nodiscard]] Luck contest(const Chances &first, const Chances &second);

} // namespace gamenight::dice
