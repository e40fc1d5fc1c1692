#include "common/report/drawing.h"

#include <QFile>
#include <QPainter>

namespace gamenight {
namespace {

QBrush recoloured(QBrush brush, const QColor &from, const QColor &to)
{
    const auto change = [&](const QColor &color) {
        QColor changed = to;
        changed.setAlphaF(color.alphaF() * to.alphaF());
        return color.rgb() == from.rgb() ? changed : color;
    };
    if (brush.gradient() == nullptr) {
        brush.setColor(change(brush.color()));
        return brush;
    }
    QGradient gradient = *brush.gradient();
    QGradientStops stops = gradient.stops();
    for (QGradientStop &stop : stops) {
        stop.second = change(stop.second);
    }
    gradient.setStops(stops);
    QBrush shaded(gradient);
    shaded.setTransform(brush.transform());
    return shaded;
}

} // namespace

Drawing::Drawing(const QString &resource, const QColor &ink)
{
    QFile file(resource);
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no drawing %s", qPrintable(resource));
        return;
    }
    QDataStream stream(&file);
    stream.setVersion(tracedStreamVersion);
    stream >> m_box;
    while (!stream.atEnd()) {
        stream >> m_shapes.emplace_back();
    }
    recolour(tracedInk, ink);
}

void Drawing::recolour(const QColor &from, const QColor &to)
{
    for (TracedShape &shape : m_shapes) {
        shape.brush = recoloured(shape.brush, from, to);
        shape.pen.setBrush(recoloured(shape.pen.brush(), from, to));
    }
}

void Drawing::paint(QPainter &painter, const QRectF &rect) const
{
    if (m_box.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / m_box.width(), rect.height() / m_box.height());
    painter.translate(-m_box.topLeft());
    const QTransform whole = painter.worldTransform();
    const qreal opacity = painter.opacity();
    for (const TracedShape &shape : m_shapes) {
        painter.setWorldTransform(shape.place * whole);
        painter.setOpacity(shape.opacity * opacity);
        painter.setPen(shape.pen);
        painter.setBrush(shape.brush);
        painter.drawPath(shape.outline);
    }
    painter.restore();
}

} // namespace gamenight
