#pragma once

#include <QStringList>

class QWidget;

namespace gamenight::test {

/// What is wrong with a window as it stands: controls with no accessible name, clipped texts, a user's name read as
/// markup, or a size that a 1366x768 screen cannot hold.
[[nodiscard]] QStringList faultsOf(QWidget &window);

} // namespace gamenight::test
