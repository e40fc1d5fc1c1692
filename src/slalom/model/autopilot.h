#pragma once

#include "slalom/model/replay.h"

namespace gamenight::slalom {

/// A Pilot that presses the keys of the course's safe line. It must have had the keys since the start.
[[nodiscard]] Steer autopilot(const SlalomGame &game);

/// The autopilot's run.
[[nodiscard]] Replay solve(const CourseId &course);

} // namespace gamenight::slalom
