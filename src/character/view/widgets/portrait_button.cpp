#include "character/view/widgets/portrait_button.h"

#include "character/report/emblem.h"
#include "character/report/portrait.h"
#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::character {

PortraitButton::PortraitButton(QWidget *parent)
    : SheetButton(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PortraitButton::setPortrait(const QByteArray &bytes, const QString &classId)
{
    if (bytes != m_bytes) {
        m_bytes = bytes;
        m_image = decodePortrait(bytes);
    }
    m_classId = classId;
    update();
}

QSize PortraitButton::sizeHint() const
{
    const int side = fontMetrics().height() * 5 / 2 + 36;
    return {side, side};
}

void PortraitButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const qreal side = width();
    paintBackground(painter, m_classId.isEmpty());
    if (!m_image.isNull()) {
        const qreal ratio = devicePixelRatioF();
        paintPortrait(painter, rect(), m_image.scaled(size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else if (m_classId.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors(palette()).border);
        painter.drawEllipse(QPointF(side * 0.5, side * 0.36), side * 0.16, side * 0.17);
        painter.drawChord(QRectF(side * 0.2, side * 0.57, side * 0.6, side * 0.52), 0, 180 * 16);
    }
    if (!m_classId.isEmpty()) {
        const qreal inset = m_image.isNull() ? 0 : side * 0.58;
        paintEmblem(painter, QRectF(rect()).adjusted(inset, inset, 0, 0), m_classId);
    }
    paintFocus(painter);
}

} // namespace gamenight::character
