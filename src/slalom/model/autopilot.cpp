#include "slalom/model/autopilot.h"

namespace gamenight::slalom {

Steer autopilot(const SlalomGame &game)
{
    Steer steer = Steer::None;
    for (const KeyChange &change : game.currentLeg().safeLine) {
        if (change.tick <= game.ticks()) {
            steer = change.steer;
        }
    }
    return steer;
}

Replay solve(const CourseId &course)
{
    Replay replay = ski(course, autopilot);
    replay.byAutopilot = true;
    return replay;
}

} // namespace gamenight::slalom
