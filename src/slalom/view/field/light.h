#pragma once

#include "slalom/model/level.h"

#include <QColor>

namespace gamenight::slalom {

/// The hour of a level: morning on green, noon on blue, sunset on red, night on black.
struct Light
{
    QColor zenith;
    QColor horizon;
    /// Or the moon.
    QColor sun;
    /// From the top of the view to its bottom, as a share of its height.
    double sunHeight = 0;
    /// Of the far peaks: their lit snow, their shaded snow, and their rock. Then the woods of the valley.
    QColor peak;
    QColor peakShade;
    QColor rock;
    QColor valley;
    /// The piste, its hollows, and the deep snow of the banks.
    QColor snow;
    QColor hollow;
    QColor bank;
    /// Laid over all that stands on the banks.
    QColor veil;
    bool night = false;
};

[[nodiscard]] const Light &lightOf(Level level);

/// What is written on the snow. These do not follow the theme, since the snow does not.
constexpr QColor snowInk(0x1b, 0x27, 0x42);
constexpr QColor aheadInk(0x07, 0x61, 0x30);
constexpr QColor behindInk(0xa8, 0x18, 0x24);

[[nodiscard]] QColor seeThrough(QColor colour, double opacity);

} // namespace gamenight::slalom
