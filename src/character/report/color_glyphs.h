#pragma once

class QPainter;
class QPointF;
class QTextLine;

namespace gamenight::character {

/// Draws a line as QTextLine::draw() does, and its colour emoji as pictures: a PDF takes only the outlines of a font,
/// and they have none.
void drawTextLine(QPainter &painter, const QPointF &position, const QTextLine &line);

} // namespace gamenight::character
