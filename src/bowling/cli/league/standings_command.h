#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

/// bowling standings NAME [--week N] [--pdf FILE]
[[nodiscard]] Command standingsCommand();

} // namespace gamenight::bowling
