#include "character/view/play/pips.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace gamenight::character {

Pips::Pips(Ink ink, QWidget *parent)
    : QSlider(Qt::Horizontal, parent)
    , m_ink(ink)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Pips::setCount(const QString &name, int full, int all)
{
    const QSignalBlocker blocker(this);
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
    setRange(0, std::max(all, full));
    setValue(full);
    update();
}

QSize Pips::sizeHint() const
{
    const int line = fontMetrics().height();
    return {7 * line, line + space::tiny + 2};
}

QRect Pips::pipRect(int index) const
{
    const int pitch = fontMetrics().height() + 2;
    return {width() - 2 - (places() - index) * pitch, 0, pitch, height()};
}

void Pips::paintEvent(QPaintEvent * /*event*/)
{
    const Colors theme = colors(palette());
    const QColor ink = m_ink == Ink::Accent ? theme.accent : m_ink == Ink::Good ? theme.good : theme.bad;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        drawBox(&painter, rect(), theme.tint, theme.accent, 1, space::controlRadius);
    }
    const QRect words(2, 0, pipRect(0).left() - space::tiny, height());
    painter.setPen(theme.text);
    painter.drawText(words, Qt::AlignVCenter,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, words.width()));
    const qreal radius = fontMetrics().height() * 0.38;
    if (isFigure()) {
        const QRect last = pipRect(places() - 1);
        drawIcon(painter, pipRect(0).adjusted(2, 2, -2, -2), u"minus"_s, ink);
        drawIcon(painter, last.adjusted(2, 2, -2, -2), u"add"_s, ink);
        painter.setFont(typeFont(Type::Strong));
        painter.drawText(pipRect(0).united(last), Qt::AlignCenter, u"%1 / %2"_s.arg(value()).arg(maximum()));
        return;
    }
    painter.setPen(QPen(ink, 1.5));
    for (int index = 0; index < maximum(); ++index) {
        painter.setBrush(index < value() ? QBrush(ink) : QBrush());
        painter.drawEllipse(QRectF(pipRect(index)).center(), radius, radius);
    }
}

void Pips::mousePressEvent(QMouseEvent *event)
{
    for (int index = 0; index < places() && event->button() == Qt::LeftButton; ++index) {
        if (pipRect(index).contains(event->pos())) {
            const bool lowers = isFigure() ? index < places() / 2 : index < value();
            setValue(value() + (lowers ? -1 : 1));
            return;
        }
    }
}

void Pips::wheelEvent(QWheelEvent *event)
{
    // Scrolling the page must spend nothing.
    event->ignore();
}

bool Pips::isFigure() const
{
    constexpr int mostPips = 8;
    return maximum() > mostPips;
}

int Pips::places() const
{
    constexpr int figurePlaces = 6;
    return isFigure() ? figurePlaces : maximum();
}

} // namespace gamenight::character
