#pragma once

#include "slalom/model/run.h"
#include "slalom/view/field/sprites.h"

namespace gamenight::slalom {

struct Placement
{
    Sprite sprite = Sprite::Snow;
    /// Where it touches the snow, in pixels of the slope.
    QPointF at;
    /// How far above that it is drawn, and turned by how many degrees.
    double lift = 0;
    double angle = 0;
};

/// All that one frame shows. It is worked out from the run alone, so the effects keep no state and need no timer.
struct Picture
{
    /// The y that is level with the skier's row.
    double depth = 0;
    /// Flat on the snow.
    std::vector<Placement> marks;
    /// Standing up, the farthest first.
    std::vector<Placement> figures;
    /// In front of all else.
    std::vector<Placement> airborne;
};

/// Reduced motion leaves out spray, tumbles and whatever else moves only for show.
[[nodiscard]] Picture composePicture(const Run &run, bool reducedMotion);

} // namespace gamenight::slalom
