#pragma once

#include "slalom/model/field.h"

namespace gamenight::slalom {

/// The keys held. Where the mode has no tuck, the last three are as good as the first three.
enum class Steer { Left = -1, None = 0, Right = 1, TuckLeft = 2, Tuck = 3, TuckRight = 4 };

[[nodiscard]] constexpr bool isTucked(Steer steer)
{
    return steer >= Steer::TuckLeft;
}

/// Left, None or Right.
[[nodiscard]] constexpr Steer untucked(Steer steer)
{
    return isTucked(steer) ? static_cast<Steer>(static_cast<int>(steer) - static_cast<int>(Steer::Tuck)) : steer;
}

[[nodiscard]] constexpr Steer tucked(Steer steer)
{
    return static_cast<Steer>(static_cast<int>(untucked(steer)) + static_cast<int>(Steer::Tuck));
}

struct Pace
{
    /// In pixels a second: downhill when running straight with no momentum, and sideways in a full turn.
    int speed = 0;
    int turnSpeed = 0;
    /// Whether a good line carries speed.
    bool carries = false;
    bool tucks = false;
};

/// How the skier moves. A key bites on its first tick, and the edges dig in or let go over a few more. What a turn
/// loses going in it gains coming out, so holding a key for n ticks moves the skier by n times the turning speed.
struct Skier
{
    static constexpr int fullLean = 5;
    /// Downhill speed in a full turn, as a percentage of the straight one.
    static constexpr int turningPercent = 80;

    /// Momentum is the speed gained, in these parts of the pace's own. It drifts up while the skis run straight and
    /// down while they turn, by the share of the way left that the descent is of its memory, in pixels.
    static constexpr int momentumUnit = 100'000;
    static constexpr int straightMomentum = 24'000;
    static constexpr int turningMomentum = -25'000;
    static constexpr int momentumMemory = 420;
    /// What brushing a pole adds.
    static constexpr int brushMomentum = 15'000;

    /// In ticks, to get down or up again.
    static constexpr int fullCrouch = 16;
    /// Of the speeds downhill and sideways, in a full tuck.
    static constexpr int tuckSpeedPercent = 125;
    static constexpr int tuckTurnPercent = 45;

    Point place = {fine(fieldWidth / 2), 0};
    /// From -fullLean (left) to fullLean.
    int lean = 0;
    int momentum = 0;
    int crouch = 0;

    void step(Steer steer, Pace pace);
    /// Downhill, in pixels a second.
    [[nodiscard]] int speed(Pace pace) const;

    friend bool operator==(const Skier &, const Skier &) = default;
};

} // namespace gamenight::slalom
