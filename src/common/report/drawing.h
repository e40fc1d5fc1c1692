#pragma once

#include "common/report/traced_drawing.h"

#include <vector>

class QPainter;

namespace gamenight {

/// An SVG file of the resources. The build traces each into plain shapes, so the program needs no SVG library.
class Drawing
{
public:
    /// By its path, such as ":/sprites/flag_red.svg". Its "currentColor" is `ink`.
    explicit Drawing(const QString &resource, const QColor &ink = Qt::black);

    /// In gradients too. What was transparent stays so.
    void recolour(const QColor &from, const QColor &to);

    /// The file's "viewBox".
    [[nodiscard]] QRectF box() const { return m_box; }
    /// Stretched to fill the rectangle.
    void paint(QPainter &painter, const QRectF &rect) const;

private:
    QRectF m_box;
    std::vector<TracedShape> m_shapes;
};

} // namespace gamenight
