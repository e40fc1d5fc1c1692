#pragma once

#include "common/cli/command.h"

namespace gamenight::character {

/// character roll, character new and character show.
[[nodiscard]] std::vector<Command> commands();

} // namespace gamenight::character
