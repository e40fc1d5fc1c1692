#pragma once

#include <QColor>
#include <QPainterPath>

class QPainter;

namespace gamenight::character {

/// The colour of a class's shield. All the classes that we do not ship share one.
[[nodiscard]] QColor emblemColor(const QString &classId);
/// A heraldic shield that fills the box.
[[nodiscard]] QPainterPath shieldShape(const QRectF &box);
/// The class's device on its shield, for the window and for paper.
void paintEmblem(QPainter &painter, const QRectF &square, const QString &classId);

} // namespace gamenight::character
