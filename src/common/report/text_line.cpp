#include "common/report/text_line.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>
#include <QTextLayout>

namespace gamenight {

void drawTextLine(QPainter &painter, const QPointF &position, const QTextLine &line)
{
    constexpr qreal pixelsPerPoint = 6;
    line.draw(&painter, position);
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        return;
    }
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

void drawSingleLine(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text)
{
    QTextLayout layout(QString(text).replace(u'\n', u' '), painter.font());
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const qreal across = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    const qreal down = alignment.testFlag(Qt::AlignTop) ? 0 : 0.5;
    const QPointF offset((box.width() - line.horizontalAdvance()) * across,
                         (box.height() - line.ascent() - line.descent()) * down);
    drawTextLine(painter, box.topLeft() + offset, line);
}

} // namespace gamenight
