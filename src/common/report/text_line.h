#pragma once

#include <QRectF>
#include <QString>

class QPainter;
class QTextLine;

namespace gamenight {

/// Draws a line as QTextLine::draw() does, and its colour emoji as pictures: a PDF takes only the outlines of a font,
/// and they have none.
void drawTextLine(QPainter &painter, const QPointF &position, const QTextLine &line);

/// The same for a plain text in the painter's font, placed in a box. It neither wraps nor is clipped.
void drawSingleLine(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text);

} // namespace gamenight
