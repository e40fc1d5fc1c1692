#pragma once

#include "common/cli/command.h"

namespace gamenight::dice {

/// `dice roll` and `dice odds`.
[[nodiscard]] std::vector<Command> commands();

} // namespace gamenight::dice
