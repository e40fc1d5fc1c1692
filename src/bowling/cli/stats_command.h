#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

[[nodiscard]] Command statsCommand();

} // namespace gamenight::bowling
