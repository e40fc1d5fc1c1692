#pragma once

#include "dice/model/dice_error.h"
#include "dice/model/notation/parser.h"
#include "dice/model/odds/odds.h"
#include "dice/model/roller.h"
#include "support/test_support.h"

#include <QLocale>

#include <map>

namespace gamenight::dice {

[[nodiscard]] inline QLocale english()
{
    return {QLocale::English};
}

/// The chance of each result, as fractions in lowest terms.
using Fractions = std::map<Pool, mpq_class>;

[[nodiscard]] mpq_class fraction(const BigInt &ways, const BigInt &denominator);
[[nodiscard]] Fractions fractionsOf(const Odds &odds);
[[nodiscard]] mpq_class sumOf(const Fractions &fractions);
/// Such as "1:1/2 {2, 3}:1/2".
[[nodiscard]] QString textOf(const Fractions &fractions);

// In these, a text that starts with "troll " is Troll.
[[nodiscard]] Expression parsed(const QString &text);
[[nodiscard]] Fractions oddsOf(const QString &text);
/// Rolls with the dice showing these faces, counted from 1.
[[nodiscard]] Roll rollShowing(const QString &text, QList<int> faces);

[[nodiscard]] std::optional<DiceError> errorFrom(const std::function<void()> &work);

/// Small random expressions that use every form of their notation.
[[nodiscard]] QString randomTable(Random &random);
[[nodiscard]] QString randomTroll(Random &random);

} // namespace gamenight::dice
