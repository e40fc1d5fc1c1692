#include "dice/model/odds/sums.h"

#include "dice/model/functions.h"
#include "dice/model/odds/collector.h"

#include <algorithm>
#include <numeric>

namespace gamenight::dice {
namespace {

qint64 spanOf(const NumberOdds &odds)
{
    return odds.entries.back().value - odds.entries.front().value;
}

std::size_t offsetIn(const NumberOdds &odds, qint64 value)
{
    return static_cast<std::size_t>(value - odds.entries.front().value);
}

/// All the coefficients side by side in one number, `slot` words each.
BigInt packed(const NumberOdds &odds, std::size_t slot)
{
    const std::size_t size = (static_cast<std::size_t>(spanOf(odds)) + 1) * slot;
    BigInt number;
    mp_limb_t *words = mpz_limbs_write(number.get_mpz_t(), static_cast<mp_size_t>(size));
    std::fill_n(words, size, 0);
    for (const auto &[value, ways] : odds.entries) {
        std::copy_n(mpz_limbs_read(ways.get_mpz_t()), mpz_size(ways.get_mpz_t()), words + offsetIn(odds, value) * slot);
    }
    mpz_limbs_finish(number.get_mpz_t(), static_cast<mp_size_t>(size));
    return number;
}

/// Kronecker substitution: one product of two huge numbers, which GMP does in nearly linear time, holds them all.
void multiplyPacked(const NumberOdds &first, const NumberOdds &second, std::size_t slot, std::vector<BigInt> &ways)
{
    const BigInt product = packed(first, slot) * packed(second, slot);
    const std::span words(mpz_limbs_read(product.get_mpz_t()), mpz_size(product.get_mpz_t()));
    for (std::size_t start = 0; start < words.size(); start += slot) {
        mpz_import(ways[start / slot].get_mpz_t(), std::min(slot, words.size() - start), -1, sizeof(mp_limb_t), 0, 0,
                   &words[start]);
    }
}

void multiplyTermByTerm(const NumberOdds &first, const NumberOdds &second, std::vector<BigInt> &ways, Budget &budget)
{
    for (const auto &left : first.entries) {
        budget.checkCancelled();
        const std::size_t offset = offsetIn(first, left.value);
        for (const auto &right : second.entries) {
            addProduct(ways[offset + offsetIn(second, right.value)], left.ways, right.ways);
        }
    }
}

template <typename Value>
Weights<Value> repeatedBySquaring(const Weights<Value> &one, qint64 count, Budget &budget)
{
    if (count == 1) {
        budget.spendOnTable(static_cast<double>(one.entries.size()), wordsOf(one.denominator));
        return one;
    }
    const auto half = repeatedBySquaring(one, count / 2, budget);
    auto even = joined(half, half, budget);
    if (count % 2 == 0) {
        return even;
    }
    return joined(even, one, budget);
}

/// A power P of a polynomial A satisfies A xP' = n xA' P, which gives each coefficient from those before it:
/// a(0) m p(m) is the sum, over the lags i, of (n i a(i) - (m - i) a(i)) p(m - i).
struct Lag
{
    std::size_t distance = 0;
    BigInt ofDie;
    BigInt ofDerivative;
};

std::vector<Lag> nonZeroLags(const std::vector<BigInt> &die, const std::vector<BigInt> &derivative)
{
    std::vector<Lag> lags;
    for (std::size_t distance = 1; distance < die.size(); ++distance) {
        if (die[distance] != 0 || derivative[distance] != 0) {
            lags.push_back({distance, die[distance], derivative[distance]});
        }
    }
    return lags;
}

std::vector<Lag> lagsOfPower(const NumberOdds &one, qint64 step, qint64 count)
{
    std::vector<BigInt> die(static_cast<std::size_t>(spanOf(one) / step) + 3);
    std::vector<BigInt> derivative(die.size());
    for (const auto &[value, ways] : one.entries) {
        const qint64 exponent = (value - one.entries.front().value) / step;
        die[static_cast<std::size_t>(exponent)] = ways;
        derivative[static_cast<std::size_t>(exponent)] = ways * toWord(exponent) * toWord(count);
    }
    std::vector<Lag> plain = nonZeroLags(die, derivative);

    // Multiplying both sides by (1 - x)^2 cancels every run of equally likely faces: a fair die is left with three
    // lags.
    for (auto *polynomial : {&die, &die, &derivative, &derivative}) {
        for (std::size_t index = polynomial->size() - 1; index > 0; --index) {
            (*polynomial)[index] -= (*polynomial)[index - 1];
        }
    }
    std::vector<Lag> differenced = nonZeroLags(die, derivative);
    return differenced.size() < plain.size() ? differenced : plain;
}

bool isSymmetric(const NumberOdds &odds)
{
    const qint64 ends = odds.entries.front().value + odds.entries.back().value;
    return std::equal(
        odds.entries.begin(), odds.entries.end(), odds.entries.rbegin(),
        [ends](const auto &low, const auto &high) { return low.value + high.value == ends && low.ways == high.ways; });
}

std::vector<BigInt> coefficientsOfPower(const NumberOdds &one, qint64 count, qint64 size, const std::vector<Lag> &lags,
                                        Budget &budget)
{
    const double words = wordsOfPower(one.explored(), count);
    const auto worked = static_cast<std::size_t>(isSymmetric(one) ? (size + 1) / 2 : size);
    budget.spendOnTable(static_cast<double>(size), words);
    budget.spendOnProducts(static_cast<double>(worked * (lags.size() + 2)), words + 20, wordsOf(one.explored()));

    std::vector<BigInt> ways(static_cast<std::size_t>(size));
    const BigInt &lowest = one.entries.front().ways;
    ways[0] = raised(lowest, count, budget);
    BigInt sum;
    BigInt factor;
    for (std::size_t index = 1; index < worked; ++index) {
        budget.checkCancelled();
        sum = 0;
        for (const Lag &lag : lags) {
            if (lag.distance > index) {
                break;
            }
            factor = lag.ofDerivative;
            mpz_submul_ui(factor.get_mpz_t(), lag.ofDie.get_mpz_t(), static_cast<unsigned long>(index - lag.distance));
            addProduct(sum, factor, ways[index - lag.distance]);
        }
        factor = lowest * static_cast<unsigned long>(index);
        mpz_divexact(ways[index].get_mpz_t(), sum.get_mpz_t(), factor.get_mpz_t());
    }
    std::copy_n(ways.begin(), ways.size() - worked, ways.rbegin());
    return ways;
}

} // namespace

NumberOdds joined(const NumberOdds &first, const NumberOdds &second, Budget &budget)
{
    const double pairs = static_cast<double>(first.entries.size()) * static_cast<double>(second.entries.size());
    const double size = pairs == 0 ? 0 : static_cast<double>(spanOf(first) + spanOf(second) + 1);
    constexpr double mostGapsPerPair = 4;
    if (pairs == 0 || size > std::min<double>(mostGapsPerPair * pairs, limits::outcomes)) {
        return paired(first, second, budget, [](qint64 left, qint64 right) { return checkedSum(left, right); });
    }
    const qint64 lowest = checkedSum(first.entries.front().value, second.entries.front().value);
    const qint64 highest = checkedSum(first.entries.back().value, second.entries.back().value);
    const double firstWords = wordsOf(first.explored());
    const double secondWords = wordsOf(second.explored());
    const double slot = firstWords + secondWords;
    budget.spendOnTable(size + 2, slot);

    const double termSteps = pairs * Budget::productSteps(firstWords, secondWords);
    const double packedSteps = Budget::productSteps(static_cast<double>(spanOf(first) + 1) * slot,
                                                    static_cast<double>(spanOf(second) + 1) * slot);
    budget.spend(std::min(termSteps, packedSteps));
    budget.spendOnProducts(1, wordsOf(first.denominator), wordsOf(second.denominator));
    std::vector<BigInt> ways(static_cast<std::size_t>(highest - lowest + 1));
    if (packedSteps < termSteps) {
        multiplyPacked(first, second, static_cast<std::size_t>(slot), ways);
    } else {
        multiplyTermByTerm(first, second, ways, budget);
    }
    NumberOdds sum = fromCoefficients(std::move(ways), lowest);
    sum.denominator = first.denominator * second.denominator;
    return sum;
}

PoolOdds joined(const PoolOdds &first, const PoolOdds &second, Budget &budget)
{
    return paired(first, second, budget, merged);
}

NumberOdds repeated(const NumberOdds &one, qint64 count, Budget &budget)
{
    if (count == 0) {
        return NumberOdds::certain(0);
    }
    qint64 step = 0;
    for (const auto &entry : one.entries) {
        step = std::gcd(step, entry.value - one.entries.front().value);
    }
    constexpr qint64 mostGapsPerFace = 8;
    if (count == 1 || step == 0 || spanOf(one) / step > mostGapsPerFace * std::ssize(one.entries)) {
        return repeatedBySquaring(one, count, budget);
    }
    const qint64 lowest = checkedProduct(one.entries.front().value, count);
    const qint64 size = (checkedProduct(one.entries.back().value, count) - lowest) / step + 1;
    Budget::checkOutcomes(static_cast<double>(size));
    const qint64 faces = spanOf(one) / step;
    budget.spendOnTable(2 * static_cast<double>(faces), wordsOf(one.explored()));

    constexpr std::size_t mostUsefulLags = 200;
    const std::vector<Lag> lags = lagsOfPower(one, step, count);
    if (lags.size() > mostUsefulLags) {
        return repeatedBySquaring(one, count, budget);
    }
    NumberOdds sum = fromCoefficients(coefficientsOfPower(one, count, size, lags, budget), lowest, step);
    sum.denominator = raised(one.denominator, count, budget);
    return sum;
}

PoolOdds repeated(const PoolOdds &one, qint64 count, Budget &budget)
{
    PoolOdds all = PoolOdds::certain({});
    for (qint64 done = 0; done < count; ++done) {
        all = joined(all, one, budget);
    }
    return all;
}

NumberOdds negated(NumberOdds odds)
{
    std::ranges::reverse(odds.entries);
    for (auto &entry : odds.entries) {
        entry.value = -entry.value;
    }
    return odds;
}

NumberOdds fromCoefficients(std::vector<BigInt> ways, qint64 first, qint64 step)
{
    NumberOdds odds;
    odds.entries.reserve(ways.size());
    qint64 value = first;
    for (BigInt &coefficient : ways) {
        if (coefficient != 0) {
            odds.entries.push_back({value, std::move(coefficient)});
        }
        value += step;
    }
    return odds;
}

} // namespace gamenight::dice
