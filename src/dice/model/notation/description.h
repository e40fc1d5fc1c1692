#pragma once

#include "dice/model/expression.h"

class QLocale;

namespace gamenight::dice {

/// What an expression does, step by step: "Roll 4 dice with 6 sides, keep the highest 3, add them up."
[[nodiscard]] QString describe(const Expression &expression, const QLocale &locale);

/// Whether it re-rolls, explodes, counts or compares, or has a label: rollers differ on what those mean.
[[nodiscard]] bool needsWords(const Expression &expression);

} // namespace gamenight::dice
