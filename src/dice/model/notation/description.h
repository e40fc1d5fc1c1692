#pragma once

#include "dice/model/expression.h"

namespace gamenight::dice {

/// What an expression does, step by step: "Roll 4 dice with 6 sides, keep the highest 3, add them up."
[[nodiscard]] QString describe(const Expression &expression);

} // namespace gamenight::dice
