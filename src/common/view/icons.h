#pragma once

#include <QIcon>

class QPainter;

namespace gamenight {

/// One of resources/icons/ui, by its name, in the colour of the text. It follows the theme by itself.
[[nodiscard]] QIcon icon(const char *name);
[[nodiscard]] QIcon programIcon();
void drawIcon(QPainter &painter, const QRectF &rect, const QString &name, const QColor &color);

/// A drawing of the resources, such as ":/art/app/bowling.svg", as large as fits. Its "currentColor" is `ink`.
void drawArt(QPainter &painter, const QRectF &rect, const QString &resource, const QColor &ink = Qt::black,
             Qt::Alignment alignment = Qt::AlignCenter);

} // namespace gamenight
