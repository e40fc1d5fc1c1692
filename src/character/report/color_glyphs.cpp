#include "character/report/color_glyphs.h"

#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>
#include <QTextLine>

namespace gamenight::character {

void drawTextLine(QPainter &painter, const QPointF &position, const QTextLine &line)
{
    constexpr qreal pixelsPerPoint = 6;
    line.draw(&painter, position);
    for (const QGlyphRun &run : line.glyphRuns()) {
        // The index of a font's colour bitmaps, and the palette of its coloured layers.
        if (run.rawFont().fontTable("CBLC").isEmpty() && run.rawFont().fontTable("CPAL").isEmpty()) {
            continue;
        }
        const QRectF box = run.boundingRect().adjusted(-1, -1, 1, 1);
        QImage picture((box.size() * pixelsPerPoint).toSize(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter raster(&picture);
        raster.setRenderHint(QPainter::SmoothPixmapTransform);
        raster.scale(pixelsPerPoint, pixelsPerPoint);
        raster.drawGlyphRun(-box.topLeft(), run);
        raster.end();
        painter.drawImage(box.translated(position), picture);
    }
}

} // namespace gamenight::character
