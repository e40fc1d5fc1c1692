#include "common/view/box.h"

#include <QPainter>

namespace gamenight {

void drawBox(QPainter *painter, const QRectF &rect, const QBrush &fill, const QColor &outline, qreal width,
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

} // namespace gamenight
