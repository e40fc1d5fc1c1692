#include "character/report/ornaments.h"

#include "character/report/column_flow.h"

#include <numeric>

namespace gamenight::character {

void drawTrainingMark(QPainter &painter, const QPointF &centre, qreal radius, Training training, const QColor &color)
{
    constexpr int quarterTurn = 90 * 16;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, radius / 4));
    painter.setBrush(Qt::NoBrush);
    const qreal ring = training == Training::Expert ? radius * 1.45 : radius;
    painter.drawEllipse(centre, ring, ring);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (training == Training::Half) {
        painter.drawPie(QRectF(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2), quarterTurn,
                        2 * quarterTurn);
    } else if (training != Training::None) {
        painter.drawEllipse(centre, radius, radius);
    }
    painter.restore();
}

QRectF drawCaptionedBox(QPainter &painter, const QRectF &box, const QString &caption, bool washed)
{
    constexpr qreal captionHeight = 14;
    constexpr qreal radius = 5;
    painter.setPen(QPen(washed ? ink::accent : ink::rule, 0.8));
    painter.setBrush(washed ? QBrush(ink::wash) : QBrush());
    painter.drawRoundedRect(box, radius, radius);
    drawFitted(painter, QRectF(box.left() + 3, box.top() + 2, box.width() - 6, captionHeight - 2),
               {caption, QFont::Bold, washed ? ink::accent : ink::muted, washed ? 8 : 7});
    return box.adjusted(3, captionHeight, -3, -3);
}

void drawValueBox(QPainter &painter, const QRectF &box, const QString &caption, const QString &value)
{
    drawFitted(painter, drawCaptionedBox(painter, box, caption), {value, QFont::Bold, ink::text, 16});
}

void drawTickRings(QPainter &painter, const QRectF &box, int count)
{
    constexpr qreal radius = 3;

    // More rings than fit are no use with a pencil; their number is always printed too.
    if (count * tickRingStep > box.width()) {
        return;
    }
    for (int ring = 0; ring < count; ++ring) {
        const qreal offset = (ring - (count - 1) / 2.0) * tickRingStep;
        drawTrainingMark(painter, box.center() + QPointF(offset, 0), radius, Training::None, ink::muted);
    }
}

QList<QRectF> splitRow(const QRectF &row, const QList<qreal> &shares)
{
    constexpr qreal gap = 6;
    const qreal unit = (row.width() - gap * static_cast<qreal>(shares.size() - 1)) /
                       std::accumulate(shares.begin(), shares.end(), 0.0);
    QList<QRectF> boxes;
    qreal left = row.left();
    for (const qreal share : shares) {
        boxes.append({left, row.top(), unit * share, row.height()});
        left += unit * share + gap;
    }
    return boxes;
}

} // namespace gamenight::character
