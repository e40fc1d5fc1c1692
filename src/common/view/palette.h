#pragma once

#include "common/view/theme.h"

namespace gamenight {

/// A mood's colours, for the widgets that take theirs from Qt's palette.
[[nodiscard]] QPalette moodPalette(Mood mood, bool dark);

} // namespace gamenight
