#pragma once

#include "bowling/model/evening.h"

#include <QImage>

namespace gamenight::bowling {

/// The result and the sheet under it, to paste into a chat. It looks the same whatever the window's size and theme.
[[nodiscard]] QImage resultPicture(const Sheet &sheet, const Evening &evening);

} // namespace gamenight::bowling
