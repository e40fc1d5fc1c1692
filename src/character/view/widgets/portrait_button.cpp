#include "character/view/widgets/portrait_button.h"

#include "character/report/portrait.h"
#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::character {

PortraitButton::PortraitButton(QWidget *parent)
    : SheetButton(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PortraitButton::setPortrait(const QByteArray &bytes)
{
    if (bytes != m_bytes) {
        m_bytes = bytes;
        m_image = decodePortrait(bytes);
        update();
    }
}

QSize PortraitButton::sizeHint() const
{
    const int side = fontMetrics().height() * 5 / 2 + 32;
    return {side, side};
}

void PortraitButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBackground(painter, true);
    if (m_image.isNull()) {
        const qreal side = width();
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors(palette()).border);
        painter.drawEllipse(QPointF(side * 0.5, side * 0.36), side * 0.16, side * 0.17);
        painter.drawChord(QRectF(side * 0.2, side * 0.57, side * 0.6, side * 0.52), 0, 180 * 16);
    } else {
        const qreal ratio = devicePixelRatioF();
        paintPortrait(painter, rect(), m_image.scaled(size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    paintFocus(painter);
}

} // namespace gamenight::character
