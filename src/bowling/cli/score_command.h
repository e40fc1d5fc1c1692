#pragma once

#include "common/cli/command.h"

namespace gamenight::bowling {

[[nodiscard]] Command scoreCommand();

} // namespace gamenight::bowling
