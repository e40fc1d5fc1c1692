#include "dice/view/star_button.h"

#include "common/view/theme.h"

#include <QPainter>
#include <QtMath>

namespace gamenight::dice {

void StarButton::setFilled(bool filled)
{
    m_filled = filled;
    update();
}

QSize StarButton::sizeHint() const
{
    const int side = fontMetrics().height() * 7 / 4;
    return {side, side};
}

void StarButton::paintEvent(QPaintEvent *event)
{
    QToolButton::paintEvent(event);
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal radius = fontMetrics().height() * (corner % 2 == 0 ? 0.56 : 0.25);
        const qreal angle = qDegreesToRadians(360.0 * corner / corners);
        star << QRectF(rect()).center() + radius * QPointF(qSin(angle), -qCos(angle));
    }
    const Colors theme = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = isEnabled() ? theme.warning : theme.border;
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(m_filled ? QBrush(color) : QBrush());
    painter.drawPolygon(star);
}

} // namespace gamenight::dice
