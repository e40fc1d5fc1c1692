#include "dice/model/chances.h"

#include "dice/model/odds/big_int.h"
#include "dice/model/odds/odds.h"

#include <algorithm>
#include <limits>

namespace gamenight::dice {
namespace {

constexpr double almostCertain = 1 - std::numeric_limits<double>::epsilon();

/// What can happen is never rounded to impossible, nor what can fail to certain.
double roundedShare(const BigInt &ways, const BigInt &denominator)
{
    if (ways == 0 || ways == denominator) {
        return ways == 0 ? 0 : 1;
    }
    return std::clamp(ratio(ways, denominator), std::numeric_limits<double>::min(), almostCertain);
}

template <typename Value>
Chances roundedOdds(Weights<Value> odds) // NOLINT(performance-unnecessary-value-param): its pools are moved out.
{
    Chances chances;
    chances.outcomes.reserve(odds.entries.size());
    BigInt lower;
    BigInt higher = odds.explored();
    chances.complete = higher == odds.denominator;
    for (auto &[value, ways] : odds.entries) {
        higher -= ways;
        const Luck luck{roundedShare(lower, odds.denominator), roundedShare(ways, odds.denominator),
                        roundedShare(higher, odds.denominator)};
        lower += ways;
        if constexpr (std::is_same_v<Value, Pool>) {
            chances.outcomes.push_back({std::ssize(chances.pools), luck});
            chances.pools.push_back(std::move(value));
        } else {
            chances.outcomes.push_back({value, luck});
        }
    }
    return chances;
}

} // namespace

Luck Chances::luckOf(qint64 value) const
{
    const auto next = std::ranges::lower_bound(outcomes, value, {}, &Outcome::value);
    if (next == outcomes.end()) {
        return {1, 0, 0};
    }
    if (next->value == value) {
        return next->luck;
    }
    return {next->luck.lower, 0, next == outcomes.begin() ? 1 : std::prev(next)->luck.higher};
}

std::optional<qint64> Chances::valueOf(const Pool &result) const
{
    if (areNumbers()) {
        return result.size() == 1 ? std::optional(result.front()) : std::nullopt;
    }
    const auto found = std::ranges::lower_bound(pools, result);
    return found != pools.end() && *found == result ? std::optional<qint64>(found - pools.begin()) : std::nullopt;
}

double shareOf(const Luck &luck, Reading reading)
{
    if (reading == Reading::Exactly) {
        return luck.same;
    }
    const double beyond = reading == Reading::AtLeast ? luck.higher : luck.lower;
    const double shortOf = reading == Reading::AtLeast ? luck.lower : luck.higher;
    return shortOf == 0 ? 1 : std::min(luck.same + beyond, almostCertain);
}

Chances chancesOf(const Expression &expression, Budget budget)
{
    Odds odds = countOdds(expression, std::move(budget));
    auto *numbers = std::get_if<NumberOdds>(&odds);
    if (numbers == nullptr) {
        return roundedOdds(std::get<PoolOdds>(std::move(odds)));
    }
    const Moments moments = momentsOf(*numbers);
    Chances chances = roundedOdds(std::move(*numbers));
    chances.mean = moments.mean;
    chances.standardDeviation = moments.standardDeviation;
    return chances;
}

Luck contest(const Chances &first, const Chances &second)
{
    Luck all;
    for (const auto &[value, luck] : first.outcomes) {
        const Luck against = second.luckOf(value);
        all.lower += luck.same * against.lower;
        all.same += luck.same * against.same;
        all.higher += luck.same * against.higher;
    }
    // Rounding must not hide that one side is all there is.
    const double sum = all.lower + all.same + all.higher;
    return {all.lower / sum, all.same / sum, all.higher / sum};
}

} // namespace gamenight::dice
