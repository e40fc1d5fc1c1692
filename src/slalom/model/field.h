#pragma once

#include <QtGlobal>

// The slope's measures. x runs across it, y grows downhill from the start. The model uses whole numbers only, so that
// a course and a run come out the same on every processor. Changing any of these calls for a new rules version.
namespace gamenight::slalom {

constexpr int ticksPerSecond = 100;
/// Moving things are placed in fine units. A speed in pixels a second is thus also one in fine units a tick.
constexpr qint64 finePerPixel = ticksPerSecond;

// In pixels.
constexpr int fieldWidth = 500;
constexpr int fieldHeight = 800;
/// The skier's height in the field, from its top.
constexpr int skierRow = 200;
constexpr int sightAhead = fieldHeight - skierRow;
/// The skier stays this far from either side, ski poles included.
constexpr int sideMargin = 24;
constexpr int gateWidth = 120;
constexpr int skierRadius = 10;
constexpr int flagRadius = 3;
constexpr int firRadius = 9;
constexpr int snowballRadius = 6;

constexpr int gatesPerRun = 10;
/// 150 ms: no course needs the keys changed faster than this.
constexpr int shortestStroke = 15;

[[nodiscard]] constexpr qint64 fine(qint64 pixels)
{
    return pixels * finePerPixel;
}

[[nodiscard]] constexpr double toPixels(qint64 fineUnits)
{
    return static_cast<double>(fineUnits) / finePerPixel;
}

/// In fine units.
struct Point
{
    qint64 x = 0;
    qint64 y = 0;

    friend bool operator==(const Point &, const Point &) = default;
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// Whether a straight move comes nearer to the origin than the distance, at any point of its way.
[[nodiscard]] bool passesWithin(Point from, Point to, qint64 distance);

} // namespace gamenight::slalom
