#pragma once

#include <QColor>
#include <QString>

class QPainter;
class QPalette;
class QRectF;

namespace gamenight::dice {

/// What one die shows.
struct DieFace
{
    int sides = 6;
    int value = 1;
    bool dropped = false; ///< Dimmed and struck through.
    bool pips = true;     ///< False writes a digit on a d6 too.
    qreal tilt = 0;       ///< Degrees, for a tumble.
    QColor color = {};    ///< In place of the accent.
    QString text = {};    ///< In place of the value.
};

/// Paints a die in the largest square that fits `box`: pips for a d6, the solid's outline and a number for the others.
void paintDie(QPainter &painter, const QRectF &box, const DieFace &face, const QPalette &palette);
/// Paints a d6 at rest from a cache, to the nearest pixel: for a screen that shows the same few faces many times over.
void stampDie(QPainter &painter, const QRectF &box, int value, bool dropped, const QPalette &palette);

} // namespace gamenight::dice
