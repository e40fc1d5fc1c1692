#pragma once

#include "dice/model/roller.h"

// Results as people read them, in the window and in a terminal alike.
namespace gamenight::dice {

/// A share as a percentage with so many decimals. More are shown where it would round to 0% or 100% and is neither.
[[nodiscard]] QString percentText(double share, int decimals = 1);

/// "14", or "{1, 4, 4}" for anything but a single number. A long pool is cut short after `most` numbers.
[[nodiscard]] QString resultText(const Pool &result, qsizetype most = limits::dice);

/// "Mean 12.24, spread 2.85".
[[nodiscard]] QString momentsText(double mean, double standardDeviation);

/// For odds that are not complete.
[[nodiscard]] QString endlessNote();

/// "6", or "1 (dropped)".
[[nodiscard]] QString dieText(const RolledDie &die);

} // namespace gamenight::dice
