#pragma once

#include "slalom/model/skier.h"

#include <optional>
#include <vector>

// What stands on the slope. Places are in pixels, except for Points.
namespace gamenight::slalom {

enum class Side { Left, Right };

/// How a skier went by a gate.
struct Crossing
{
    bool passed = false;
    /// The pole that was brushed on the way through, if one was.
    std::optional<Side> brushed = std::nullopt;
};

struct Gate
{
    /// A skier whose middle passes this near to a pole, on its inner side, brushes it.
    static constexpr int brushReach = 34;

    qint64 y = 0;
    int left = 0;

    [[nodiscard]] int right() const { return left + gateWidth; }
    [[nodiscard]] int centre() const { return left + gateWidth / 2; }
    /// For a skier who has just reached the gate's row from that place. A brush adds momentum, if the pace carries.
    Crossing cross(Point from, Skier &skier, Pace pace) const;
};

/// The foot of a trunk.
struct Fir
{
    int x = 0;
    qint64 y = 0;
};

/// Throws one snowball straight across the slope. The throw keeps time with the skier's descent, so that the ball
/// is at its aim just as the skier comes level, whatever line was taken: the warning drawn there is exact.
struct Child
{
    /// From the side of the field inwards: in version 1 of the rules, and since then, out of the skier's reach.
    static constexpr int onTheSlope = 22;
    static constexpr int onTheBank = -22;
    /// How far the skier descends during the wind-up.
    static constexpr int windUpDescent = 240;
    /// The ball's speed, as a percentage of the skier's.
    static constexpr int ballPercent = 125;

    Side side = Side::Left;
    qint64 y = 0;
    int aim = 0;
    int inset = onTheSlope;

    [[nodiscard]] int x() const { return side == Side::Left ? inset : fieldWidth - inset; }
    /// The skier's depth, in fine units, when the wind-up starts and when the ball leaves.
    [[nodiscard]] qint64 windUpDepth() const { return throwDepth() - fine(windUpDescent); }
    [[nodiscard]] qint64 throwDepth() const;
    /// Where the ball is for a skier at this depth, from the throw on.
    [[nodiscard]] Point ball(qint64 depth) const;
    /// Whether the ball touches a skier, widened by the room, during this move.
    [[nodiscard]] bool hits(Point from, Point to, int room = 0) const;
};

/// The keys held from this tick on.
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
