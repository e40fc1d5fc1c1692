#include "common/view/box.h"

#include "common/model/strings.h"
#include "common/view/cached_pixmap.h"

#include <QPainter>
#include <QtMath>

namespace gamenight {
namespace {

void traceBox(QPainter *painter, const QRectF &rect, const QBrush &fill, const QColor &outline, qreal width,
              qreal radius)
{
    const qreal half = width / 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (fill.isOpaque()) {
        // Two fills are quicker than a stroke.
        painter->setPen(Qt::NoPen);
        painter->setBrush(outline);
        painter->drawRoundedRect(rect, radius + half, radius + half);
        painter->setBrush(fill);
        painter->drawRoundedRect(rect.adjusted(width, width, -width, -width), radius - half, radius - half);
    } else {
        painter->setPen(QPen(outline, width));
        painter->setBrush(fill);
        painter->drawRoundedRect(rect.adjusted(half, half, -half, -half), radius, radius);
    }
    painter->restore();
}

bool isWhole(qreal number)
{
    return number == qFloor(number);
}

/// Whether the straight parts of the box are plain runs of whole pixels.
bool isOnPixels(const QPainter &painter, const QRectF &rect, qreal width)
{
    const QTransform &move = painter.transform();
    return isWhole(painter.device()->devicePixelRatio()) && move.type() <= QTransform::TxTranslate &&
           isWhole(move.dx()) && isWhole(move.dy()) && isWhole(width) && rect == QRectF(rect.toRect());
}

/// A box that is nothing but its four corners, each `corner` across. Tracing costs by the length of the outline, and a
/// window has dozens of boxes: only the corners need it, once.
QPixmap boxCorners(int corner, qreal ratio, const QBrush &fill, const QColor &outline, qreal width, qreal radius)
{
    const QString inside = fill.style() != Qt::NoBrush ? fill.color().name() : QString();
    const QString key = u"box %1 %2 %3 %4 %5"_s.arg(inside, outline.name(QColor::HexArgb), QString::number(width),
                                                    QString::number(radius), QString::number(ratio));
    const QSize size(2 * corner, 2 * corner);
    return cachedPixmap(key, size, ratio,
                        [&](QPainter &tracer) { traceBox(&tracer, QRectF({}, size), fill, outline, width, radius); });
}

} // namespace

void drawBox(QPainter *painter, const QRectF &rect, const QBrush &fill, const QColor &outline, qreal width,
             qreal radius)
{
    const int corner = qCeil(radius + width);
    const bool filled = fill.style() != Qt::NoBrush;
    const bool plain = !filled || (fill.style() == Qt::SolidPattern && fill.isOpaque());
    if (!plain || !isOnPixels(*painter, rect, width) || std::min(rect.width(), rect.height()) < 2 * corner) {
        traceBox(painter, rect, fill, outline, width, radius);
        return;
    }
    const QPixmap corners = boxCorners(corner, painter->device()->devicePixelRatio(), fill, outline, width, radius);
    const qreal side = corners.width() / 2.0;
    const QRect box = rect.toRect();
    const int edge = qRound(width);
    const QRect across = box.adjusted(corner, 0, -corner, 0);
    const QRect down = box.adjusted(0, corner, 0, -corner);
    for (const int last : {0, 1}) {
        for (const int low : {0, 1}) {
            const QPoint place(last * (box.width() - corner), low * (box.height() - corner));
            painter->drawPixmap(box.topLeft() + place, corners, QRectF(last * side, low * side, side, side));
        }
        painter->fillRect(across.x(), box.y() + last * (box.height() - edge), across.width(), edge, outline);
        painter->fillRect(box.x() + last * (box.width() - edge), down.y(), edge, down.height(), outline);
    }
    if (filled) {
        painter->fillRect(across.adjusted(0, edge, 0, -edge), fill);
        painter->fillRect(down.x() + edge, down.y(), corner - edge, down.height(), fill);
        painter->fillRect(across.right() + 1, down.y(), corner - edge, down.height(), fill);
    }
}

} // namespace gamenight
