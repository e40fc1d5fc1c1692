#pragma once

#include <QRectF>
#include <QString>
#include <QTextLayout>

class QPainter;

namespace gamenight {

/// Draws a line as QTextLine::draw() does, and its colour emoji as pictures: a PDF takes only the outlines of a font,
/// and they have none. The formats are those of the line's layout, if it has any, and must cover all of its text.
void drawTextLine(QPainter &painter, const QPointF &position, const QTextLine &line,
                  const QList<QTextLayout::FormatRange> &formats = {});

/// The same for a plain text in the painter's font, placed in a box. It neither wraps nor is clipped.
void drawSingleLine(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text);

} // namespace gamenight
