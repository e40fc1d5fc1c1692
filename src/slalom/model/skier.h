#pragma once

#include "slalom/model/field.h"

namespace gamenight::slalom {

/// The key held.
enum class Steer { Left = -1, None = 0, Right = 1 };

/// In pixels a second: downhill when running straight, and sideways in a full turn.
struct Pace
{
    int speed = 0;
    int turnSpeed = 0;
};

/// How the skier moves. A key bites on its first tick, and the edges dig in or let go over a few more. What a turn
/// loses going in it gains coming out, so holding a key for n ticks moves the skier by n times the turning speed.
struct Skier
{
    static constexpr int fullLean = 5;
    /// Downhill speed in a full turn, as a percentage of the straight one.
    static constexpr int turningPercent = 80;

    Point place = {fine(fieldWidth / 2), 0};
    /// From -fullLean (left) to fullLean.
    int lean = 0;

    void step(Steer steer, Pace pace);

    friend bool operator==(const Skier &, const Skier &) = default;
};

} // namespace gamenight::slalom
