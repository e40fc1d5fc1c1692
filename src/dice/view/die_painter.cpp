#include "dice/view/die_painter.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/cached_pixmap.h"
#include "common/view/theme.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <array>

// Dice are drawn in a square from -50 to 50, so that fonts have a workable size.
namespace gamenight::dice {
namespace {

constexpr qreal dieUnits = 100;
constexpr int cubeSides = 6;

QPolygonF regularPolygon(int corners, qreal radius, qreal turn = 0, QPointF centre = {})
{
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = qDegreesToRadians(turn + 360.0 * corner / corners);
        polygon << centre + radius * QPointF(qSin(angle), -qCos(angle));
    }
    return polygon;
}

/// A solid seen from the front.
struct Solid
{
    /// Empty for a cube.
    QPainterPath outline;
    /// The face turned to the viewer, if others show around it.
    QPolygonF front;
    /// Where the number goes.
    QRectF label;
};

Solid polygonSolid(const QPolygonF &outline, const QPolygonF &front, const QRectF &label)
{
    Solid solid{{}, front, label};
    solid.outline.addPolygon(outline);
    solid.outline.closeSubpath();
    return solid;
}

Solid solidOf(int sides)
{
    Solid solid{{}, {}, QRectF(-33, -25, 66, 50)};
    switch (sides) {
    case 4:
        return polygonSolid(regularPolygon(3, 55, 0, {0, 13}), {}, QRectF(-22, -8, 44, 44));
    case 8:
        return polygonSolid(regularPolygon(4, 48), QPolygonF({{0, -48}, {48, 0}, {0, 34}, {-48, 0}}),
                            QRectF(-24, -25, 48, 46));
    case 10:
        return polygonSolid(QPolygonF({{0, -47}, {47, -8}, {47, 14}, {0, 47}, {-47, 14}, {-47, -8}}),
                            QPolygonF({{0, -47}, {36, 12}, {0, 34}, {-36, 12}}), QRectF(-25, -21, 50, 44));
    case 12:
        return polygonSolid(regularPolygon(10, 48), regularPolygon(5, 38), QRectF(-25, -21, 50, 44));
    case 20:
        return polygonSolid(regularPolygon(6, 48), regularPolygon(3, 48), QRectF(-26, -22, 52, 44));
    case 3:
    case cubeSides:
        return solid;
    default:
        solid.outline.addEllipse(QPointF(), 46, 46);
        return solid;
    }
}

void paintBody(QPainter &painter, const Solid &solid, const QColor &edge, const QColor &fill)
{
    constexpr qreal edgeWidth = 4;
    if (solid.outline.isEmpty()) {
        drawBox(&painter, QRectF(-46, -46, 92, 92), fill, edge, edgeWidth, 17);
        return;
    }
    painter.setPen(QPen(edge, edgeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPath(solid.outline);
}

void paintPips(QPainter &painter, int value, const QColor &ink)
{
    constexpr qreal gap = 22;
    constexpr qreal radius = 8.5;
    // Pips come in opposite pairs, with one in the middle for an odd number.
    constexpr std::array pairs = {QPointF(gap, -gap), QPointF(gap, gap), QPointF(gap, 0)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    if (value % 2 == 1) {
        painter.drawEllipse(QPointF(), radius, radius);
    }
    for (int pair = 0; pair < value / 2; ++pair) {
        const QPointF place = pairs.at(static_cast<std::size_t>(pair));
        painter.drawEllipse(place, radius, radius);
        painter.drawEllipse(-place, radius, radius);
    }
}

void paintLabel(QPainter &painter, const QString &text, const QRectF &room, const QColor &ink)
{
    // A font that the window uses anyway, scaled to fit: each further size takes a millisecond to load.
    const QFont font = headingFont();
    const QFontMetricsF metrics(font);
    const qreal width = metrics.horizontalAdvance(text);
    const qreal scale = std::min(room.height() / QFontInfo(font).pixelSize(), room.width() / std::max(1.0, width));
    painter.save();
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(QPointF(-width, metrics.capHeight()) / 2, text);
    painter.restore();
}

} // namespace

void paintDie(QPainter &painter, const QRectF &box, const DieFace &face, const QPalette &palette)
{
    const Colors theme = colors(palette);
    const QColor body = face.color.isValid() ? face.color : theme.accent;
    const QColor ink = face.dropped ? theme.mutedText : theme.onAccent;
    const Solid solid = solidOf(face.sides);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.rotate(face.tilt);
    const qreal scale = std::min(box.width(), box.height()) / dieUnits;
    painter.scale(scale, scale);

    paintBody(painter, solid, face.dropped ? theme.border : body.darker(120),
              face.dropped            ? theme.card
              : solid.front.isEmpty() ? body
                                      : body.darker(112));
    if (!face.dropped) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(body);
        painter.drawPolygon(solid.front);
    }
    if (face.pips && face.sides == cubeSides && face.value >= 1 && face.value <= cubeSides && face.text.isEmpty()) {
        paintPips(painter, face.value, ink);
    } else {
        paintLabel(painter, face.text.isEmpty() ? QString::number(face.value) : face.text, solid.label, ink);
    }
    if (face.dropped) {
        painter.setPen(QPen(theme.mutedText, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(-42, -14), QPointF(42, 14));
    }
    painter.restore();
}

void stampDie(QPainter &painter, const QRectF &box, int value, bool dropped, const QPalette &palette)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const int side = qRound(std::min(box.width(), box.height()) * ratio);
    if (side <= 0) {
        return;
    }
    const QString key = u"die %1 %2 %3 %4"_s.arg(value).arg(side).arg(dropped ? 1 : 0).arg(isDark(palette) ? 1 : 0);
    const QPixmap stamp = cachedPixmap(key, {side, side}, 1, [&](QPainter &stampPainter) {
        paintDie(stampPainter, QRect(0, 0, side, side), {.value = value, .dropped = dropped}, palette);
    });
    QRectF target(0, 0, side / ratio, side / ratio);
    target.moveCenter(box.center());
    painter.drawPixmap(target, stamp, stamp.rect());
}

} // namespace gamenight::dice
