#pragma once

#include "slalom/model/field.h"

#include <QPointF>

#include <cmath>
#include <numbers>

// The arithmetic of things that move for show. Progress runs from 0 to 1.
namespace gamenight::slalom {

[[nodiscard]] inline QPointF inPixels(Point point)
{
    return {toPixels(point.x), toPixels(point.y)};
}

/// From 0 to 1, and always the same for one number: chance that needs no memory.
[[nodiscard]] inline double scatter(qint64 number)
{
    return std::fmod(static_cast<double>(number * number % 1009) * std::numbers::phi, 1);
}

[[nodiscard]] inline double easeOut(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

/// Up from 0 to 1 and down again.
[[nodiscard]] inline double arc(double progress)
{
    return 4 * progress * (1 - progress);
}

} // namespace gamenight::slalom
