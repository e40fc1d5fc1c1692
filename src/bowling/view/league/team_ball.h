#pragma once

#include <QIcon>

// Each team of a league has a ball of its own colour, by which the eye finds it from one view to the next.
namespace gamenight::bowling {

[[nodiscard]] QColor teamColor(int team);
[[nodiscard]] QIcon teamBall(int team);

} // namespace gamenight::bowling
