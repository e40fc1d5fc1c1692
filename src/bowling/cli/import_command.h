#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

[[nodiscard]] Command importCommand();

} // namespace gamenight::bowling
