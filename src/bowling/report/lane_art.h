#pragma once

#include "bowling/model/pin_set.h"

#include <QColor>
#include <QRectF>

class QPainter;

// The drawings that give the Bowling tab its look. They expect an antialiasing painter, and leave it as it was.
namespace gamenight::bowling {

struct LaneInk
{
    QColor maple;
    /// The gutters, and the arrows inlaid in the boards.
    QColor walnut;
    /// Reads well on the maple.
    QColor text;
};

/// By day, or under a dimmed house's lights.
[[nodiscard]] LaneInk laneInk(bool dark);

constexpr QColor pinRed(0xc2, 0x26, 0x2e);
constexpr QColor trophyGold(0xf6, 0xc4, 0x45);

/// Boards that run from left to right, each of about this width.
void paintBoards(QPainter &painter, const QRectF &area, const LaneInk &ink, qreal boardWidth);
/// From the side. A pin leans, in degrees, about its belly.
void paintPin(QPainter &painter, QPointF foot, qreal height, qreal lean = 0);
void paintBowlingBall(QPainter &painter, QPointF center, qreal radius, qreal turn = 0, const QColor &color = pinRed);

struct LeaveInk
{
    QColor standing;
    QColor fallen;
    /// Pins are numbered if this is valid.
    QColor number = {};
};

/// The ten pins from above, the headpin at the bottom, in the middle of the room.
void paintLeave(QPainter &painter, const QRectF &room, PinSet leave, const LeaveInk &ink);

} // namespace gamenight::bowling
