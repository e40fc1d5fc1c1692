#pragma once

#include "dice/model/roller.h"

#include <QLocale>

// Results as people read them, in the window and in a terminal alike.
namespace gamenight::dice {

/// A share as a percentage with so many decimals. More are shown where it would round to 0% or 100% and is neither.
[[nodiscard]] QString percentText(double share, const QLocale &locale, int decimals = 1);

/// "14", "{1, 4, 4}" for a pool, "[1, {2, 3}]" for a pair. A long pool is cut short after `most` numbers.
[[nodiscard]] QString resultText(const Pool &result, const QLocale &locale, qsizetype most = limits::dice);

/// Of a comparison that gave 1 or 0: "Success" or "Failure".
[[nodiscard]] QString verdictText(const Pool &result);

/// "Mean 12.24, spread 2.85".
[[nodiscard]] QString momentsText(double mean, double standardDeviation, const QLocale &locale);

/// For odds that are not complete.
[[nodiscard]] QString endlessNote();

/// "6", or "1 (dropped)".
[[nodiscard]] QString dieText(const RolledDie &die);

} // namespace gamenight::dice
