#include "dice/model/odds/big_int.h"

#include <cmath>

namespace gamenight::dice {

double wordsOfPower(const BigInt &base, qint64 exponent)
{
    return 1 + (base > 1 ? bitsOf(base) * static_cast<double>(exponent) / GMP_NUMB_BITS : 0);
}

BigInt raised(const BigInt &base, qint64 exponent, Budget &budget)
{
    const double words = wordsOfPower(base, exponent);
    budget.spendOnTable(1, words);
    budget.spendOnProducts(1, words / 2, words / 2);
    BigInt power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), toWord(exponent));
    return power;
}

BigInt binomial(qint64 n, qint64 k, Budget &budget)
{
    BigInt ways;
    mpz_bin_uiui(ways.get_mpz_t(), toWord(n), toWord(k));
    constexpr double productsWorth = 6;
    budget.spendOnProducts(productsWorth, wordsOf(ways), wordsOf(ways));
    return ways;
}

double ratio(const BigInt &numerator, const BigInt &denominator)
{
    long numeratorExponent = 0;
    long denominatorExponent = 0;
    const double top = mpz_get_d_2exp(&numeratorExponent, numerator.get_mpz_t());
    const double bottom = mpz_get_d_2exp(&denominatorExponent, denominator.get_mpz_t());
    return std::scalbln(top / bottom, numeratorExponent - denominatorExponent);
}

double bitsOf(const BigInt &number)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return std::log2(mantissa) + static_cast<double>(exponent);
}

} // namespace gamenight::dice
