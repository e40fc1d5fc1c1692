#pragma once

#include "dice/model/named_roll.h"

namespace gamenight::dice {

/// A few rolls that show what a notation can do, under translated names.
[[nodiscard]] std::vector<NamedRoll> examples(Notation notation);

} // namespace gamenight::dice
