#pragma once

#include "common/cli/command.h"

namespace gamenight::slalom {

/// slalom course, slalom solve and slalom replay.
[[nodiscard]] std::vector<Command> commands();

} // namespace gamenight::slalom
