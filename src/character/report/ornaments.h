#pragma once

#include "character/model/sheet.h"

#include <QRectF>

class QColor;
class QPainter;

namespace gamenight::character {

/// An empty ring, half a disc, a disc, or a disc in a ring. The window and the paper use the same marks.
void drawTrainingMark(QPainter &painter, const QPointF &centre, qreal radius, Training training, const QColor &color);

/// A box of the printed sheet, with its caption at the top. Returns the room below the caption.
QRectF drawCaptionedBox(QPainter &painter, const QRectF &box, const QString &caption, bool washed = false);
/// The same with a large value in it.
void drawValueBox(QPainter &painter, const QRectF &box, const QString &caption, const QString &value);
inline constexpr qreal tickRingStep = 9;
/// A row of rings to tick with a pencil, in the middle of the box.
void drawTickRings(QPainter &painter, const QRectF &box, int count);

/// Divides a row into boxes with gaps between them, as wide as their shares.
[[nodiscard]] QList<QRectF> splitRow(const QRectF &row, const QList<qreal> &shares);

} // namespace gamenight::character
