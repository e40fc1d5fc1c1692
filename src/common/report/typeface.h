#pragma once

#include <QFont>

namespace gamenight {

/// The face of the window and of paper. Its figures all have one width without being asked, which Qt 6.4 cannot do.
[[nodiscard]] QFont typeface();

} // namespace gamenight
