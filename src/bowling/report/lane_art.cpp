#include "bowling/report/lane_art.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace gamenight::bowling {

namespace {

/// One unit tall, standing on the origin.
QPainterPath pinOutline()
{
    QPainterPath path({-0.07, 0});
    path.cubicTo(-0.12, -0.10, -0.165, -0.20, -0.165, -0.31);
    path.cubicTo(-0.165, -0.46, -0.06, -0.56, -0.06, -0.68);
    path.cubicTo(-0.06, -0.77, -0.09, -0.83, -0.09, -0.90);
    path.cubicTo(-0.09, -1.033, 0.09, -1.033, 0.09, -0.90);
    path.cubicTo(0.09, -0.83, 0.06, -0.77, 0.06, -0.68);
    path.cubicTo(0.06, -0.56, 0.165, -0.46, 0.165, -0.31);
    path.cubicTo(0.165, -0.20, 0.12, -0.10, 0.07, 0);
    path.closeSubpath();
    return path;
}

} // namespace

LaneInk laneInk(bool dark)
{
    if (dark) {
        return {
            .maple = QColor(0x5c, 0x42, 0x2a), .walnut = QColor(0x24, 0x19, 0x11), .text = QColor(0xfb, 0xee, 0xd9)};
    }
    return {.maple = QColor(0xf0, 0xd3, 0xa0), .walnut = QColor(0x7d, 0x52, 0x2e), .text = QColor(0x45, 0x29, 0x10)};
}

void paintBoards(QPainter &painter, const QRectF &area, const LaneInk &ink, qreal boardWidth)
{
    // In percent of the maple's lightness. A prime number of them, so that no pattern shows.
    constexpr std::array shades{100, 104, 98, 102, 106, 99, 103, 97, 101, 105, 98};
    const int boards = std::max(1, qRound(area.height() / boardWidth));
    const qreal length = std::max(boardWidth * 30, area.width() / 4);
    for (int board = 0; board < boards; ++board) {
        const qreal top = std::round(area.top() + area.height() * board / boards);
        const qreal bottom = std::round(area.top() + area.height() * (board + 1) / boards);
        const qreal start = area.left() - length * std::fmod(board * 0.618, 1.0);
        for (int plank = 0; start + plank * length < area.right(); ++plank) {
            const QRectF whole(std::round(start + plank * length), top, length + 1, bottom - top);
            const int shade = shades.at(static_cast<size_t>(board * 3 + plank * 7) % shades.size());
            painter.fillRect(whole & area, ink.maple.darker(shade));
        }
    }
}

void paintPin(QPainter &painter, QPointF foot, qreal height, qreal lean)
{
    constexpr qreal belly = 0.35;
    painter.save();
    painter.translate(foot - QPointF(0, belly * height));
    painter.rotate(lean);
    painter.scale(height, height);
    painter.translate(0, belly);

    QLinearGradient roundness(-0.165, 0, 0.165, 0);
    roundness.setStops({{0, QColor(0xf1, 0xec, 0xe4)}, {0.35, Qt::white}, {1, QColor(0xd6, 0xcf, 0xc4)}});
    const QPainterPath outline = pinOutline();
    painter.fillPath(outline, roundness);
    painter.fillRect(QRectF(-0.063, -0.745, 0.126, 0.04), pinRed);
    painter.fillRect(QRectF(-0.063, -0.67, 0.126, 0.04), pinRed);
    painter.strokePath(outline, QPen(QColor(0x4a, 0x38, 0x28, 170), std::max(0.014, 0.8 / height)));
    painter.restore();
}

void paintBowlingBall(QPainter &painter, QPointF center, qreal radius, qreal turn, const QColor &color)
{
    painter.save();
    painter.translate(center);
    painter.scale(radius, radius);
    QRadialGradient shine({-0.35, -0.4}, 1.4);
    shine.setStops({{0, color.lighter(155)}, {0.45, color}, {1, color.darker(200)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.rotate(turn);
    painter.setBrush(color.darker(380));
    painter.drawEllipse(QPointF(0.12, -0.48), 0.12, 0.12);
    painter.drawEllipse(QPointF(0.45, -0.25), 0.12, 0.12);
    painter.drawEllipse(QPointF(-0.02, 0.1), 0.15, 0.15);
    painter.restore();
}

void paintLeave(QPainter &painter, const QRectF &room, PinSet leave, const LeaveInk &ink)
{
    constexpr qreal rowStep = 0.9;
    const qreal pitch = std::min(room.width() / 4, room.height() / (1 + 3 * rowStep));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(pitch * 0.55)));
    painter.save();
    painter.setFont(font);
    for (int pin = 1; pin <= pinCount; ++pin) {
        const auto [row, column] = pinSpot(pin);
        const bool stands = leave.contains(pin);
        const qreal radius = pitch * (stands ? 0.47 : 0.24);
        const QPointF center = room.center() + QPointF((column - 3) * pitch / 2, (1.5 - row) * pitch * rowStep);
        const QRectF disc(center - QPointF(radius, radius), center + QPointF(radius, radius));
        painter.setPen(Qt::NoPen);
        painter.setBrush(stands ? ink.standing : ink.fallen);
        painter.drawEllipse(disc);
        if (stands && ink.number.isValid()) {
            painter.setPen(ink.number);
            painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, QString::number(pin));
        }
    }
    painter.restore();
}

} // namespace gamenight::bowling
