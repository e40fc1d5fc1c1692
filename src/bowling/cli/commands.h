#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

[[nodiscard]] std::vector<Command> commands();

} // namespace gamenight::bowling
