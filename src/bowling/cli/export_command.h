#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

[[nodiscard]] Command exportCommand();

} // namespace gamenight::bowling
