#pragma once

#include "dice/model/budget.h"
#include "dice/model/odds/weights.h"

namespace gamenight::dice {

/// GMP takes a long, which is too short for a qint64 on some systems. A double holds all our numbers exactly.
[[nodiscard]] inline BigInt toBig(qint64 value)
{
    return {static_cast<double>(value)};
}

/// A number of dice or faces, as GMP takes it.
[[nodiscard]] inline unsigned long toWord(qint64 count)
{
    return static_cast<unsigned long>(count);
}

/// The size of a number, for a Budget.
[[nodiscard]] inline double wordsOf(const BigInt &number)
{
    return static_cast<double>(mpz_size(number.get_mpz_t()));
}

inline void addProduct(BigInt &sum, const BigInt &first, const BigInt &second)
{
    mpz_addmul(sum.get_mpz_t(), first.get_mpz_t(), second.get_mpz_t());
}

/// Multiplies by a fraction that is known to leave a whole number.
inline void scaleExactly(BigInt &number, qint64 numerator, qint64 denominator)
{
    number *= toWord(numerator);
    mpz_divexact_ui(number.get_mpz_t(), number.get_mpz_t(), toWord(denominator));
}

[[nodiscard]] double wordsOfPower(const BigInt &base, qint64 exponent);
[[nodiscard]] BigInt raised(const BigInt &base, qint64 exponent, Budget &budget);
[[nodiscard]] BigInt binomial(qint64 n, qint64 k, Budget &budget);

/// A quotient of numbers that may each be far too large for a double.
[[nodiscard]] double ratio(const BigInt &numerator, const BigInt &denominator);
/// The logarithm to base two of a positive number.
[[nodiscard]] double bitsOf(const BigInt &number);

} // namespace gamenight::dice
