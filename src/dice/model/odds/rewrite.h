#pragma once

#include "dice/model/expression.h"

namespace gamenight::dice {

/// A tree with the same odds, shaped so that the counter finds its like dice and lists fewer pools.
[[nodiscard]] Node rewrittenForCounting(Node node);

} // namespace gamenight::dice
