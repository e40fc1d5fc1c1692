#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

[[nodiscard]] Command importCommand();
[[nodiscard]] Command exportCommand();

} // namespace gamenight::bowling
