#include "character/view/widgets/swap_button.h"

#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::character {

QSize SwapButton::sizeHint() const
{
    return {fontMetrics().height(), fontMetrics().height() + 4};
}

void SwapButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBackground(painter, false);
    paintFocus(painter);
    painter.translate(QRectF(rect()).center());
    painter.scale(fontMetrics().height(), fontMetrics().height());
    painter.setPen(QPen(colors(palette()).mutedText, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int arrow = 0; arrow < 2; ++arrow) {
        painter.drawLine(QLineF(-0.32, -0.17, 0.32, -0.17));
        painter.drawPolyline(QPolygonF({{0.18, -0.31}, {0.32, -0.17}, {0.18, -0.03}}));
        painter.rotate(180);
    }
}

} // namespace gamenight::character
