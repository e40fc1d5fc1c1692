#include "common/report/text_line.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>

#include <algorithm>

namespace gamenight {
namespace {

bool isInColour(const QGlyphRun &run)
{
    // The index of a font's colour bitmaps, and the palette of its coloured layers.
    return !run.rawFont().fontTable("CBLC").isEmpty() || !run.rawFont().fontTable("CPAL").isEmpty();
}

void drawAsPicture(QPainter &painter, const QPointF &position, const QGlyphRun &run)
{
    constexpr qreal pixelsPerPoint = 6;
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

void drawRuns(QPainter &painter, const QPointF &position, const QList<QGlyphRun> &runs)
{
    for (const QGlyphRun &run : runs) {
        // A colour font must not reach the PDF: embedding it spoils the sizes of the glyphs that the window shares.
        if (isInColour(run)) {
            drawAsPicture(painter, position, run);
        } else {
            painter.drawGlyphRun(position, run);
        }
    }
}

} // namespace

void drawTextLine(QPainter &painter, const QPointF &position, const QTextLine &line,
                  const QList<QTextLayout::FormatRange> &formats)
{
    if (painter.paintEngine()->type() == QPaintEngine::Raster || std::ranges::none_of(line.glyphRuns(), isInColour)) {
        line.draw(&painter, position);
    } else if (formats.isEmpty()) {
        drawRuns(painter, position, line.glyphRuns());
    } else {
        painter.save();
        for (const QTextLayout::FormatRange &range : formats) {
            const int start = std::max(range.start, line.textStart());
            const int end = std::min(range.start + range.length, line.textStart() + line.textLength());
            if (start < end) {
                painter.setPen(range.format.foreground().color());
                drawRuns(painter, position, line.glyphRuns(start, end - start));
            }
        }
        painter.restore();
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
