#pragma once

#include "slalom/model/skier.h"

#include <optional>
#include <vector>

// What stands on the slope. Places are in pixels, except for Points.
namespace gamenight::slalom {

struct Gate
{
    qint64 y = 0;
    int left = 0;

    [[nodiscard]] int right() const { return left + gateWidth; }
    [[nodiscard]] int centre() const { return left + gateWidth / 2; }
};

/// The foot of a trunk.
struct Fir
{
    int x = 0;
    qint64 y = 0;
};

enum class Side { Left, Right };

/// Throws one snowball straight across the slope. The throw keeps time with the skier's descent, so that the ball
/// is at its aim just as the skier comes level, whatever line was taken: the warning drawn there is exact.
struct Child
{
    static constexpr int distanceFromSide = 22;
    /// How far the skier descends during the wind-up.
    static constexpr int windUpDescent = 240;
    /// The ball's speed, as a percentage of the skier's.
    static constexpr int ballPercent = 125;

    Side side = Side::Left;
    qint64 y = 0;
    int aim = 0;

    [[nodiscard]] int x() const { return side == Side::Left ? distanceFromSide : fieldWidth - distanceFromSide; }
    /// The skier's depth, in fine units, when the wind-up starts and when the ball leaves.
    [[nodiscard]] qint64 windUpDepth() const { return throwDepth() - fine(windUpDescent); }
    [[nodiscard]] qint64 throwDepth() const;
    /// Where the ball is for a skier at this depth, from the throw on.
    [[nodiscard]] Point ball(qint64 depth) const;
    /// Whether the ball touches a skier, widened by the room, during this move.
    [[nodiscard]] bool hits(Point from, Point to, int room = 0) const;
};

/// The key held from this tick on.
struct KeyChange
{
    int tick = 0;
    Steer steer = Steer::None;

    friend bool operator==(const KeyChange &, const KeyChange &) = default;
};

/// A gate, and the slope between it and the one before.
struct Leg
{
    /// From 0.
    int number = 0;
    Pace pace;
    Gate gate;
    std::vector<Fir> firs = {};
    std::optional<Child> child = std::nullopt;
    /// Keys that pass the gate and touch nothing, for a skier who has followed the safe line since the start.
    std::vector<KeyChange> safeLine = {};
};

} // namespace gamenight::slalom
