#pragma once

#include <QBrush>

class QPainter;

namespace gamenight {

/// A rounded box whose outline lies inside the rectangle.
void drawBox(QPainter *painter, const QRectF &rect, const QBrush &fill, const QColor &outline, qreal width,
             qreal radius);

} // namespace gamenight
