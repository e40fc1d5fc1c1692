#include "dice/view/die_button.h"

#include "common/model/strings.h"
#include "common/view/theme.h"
#include "dice/view/die_painter.h"

#include <QPainter>

namespace gamenight::dice {

DieButton::DieButton(int sides, QWidget *parent)
    : QAbstractButton(parent)
    , m_sides(sides)
{
    setObjectName(u"d%1Button"_s.arg(sides));
    setAccessibleName(tr("Add a d%1").arg(sides));
    setToolTip(accessibleName());
    setAttribute(Qt::WA_Hover);
    // A click leaves the focus in the field, so that Enter rolls.
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize DieButton::sizeHint() const
{
    constexpr QSize size(34, 42);
    return size;
}

void DieButton::paintEvent(QPaintEvent * /*event*/)
{
    constexpr qreal corner = 6;
    const Colors theme = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() || isDown() ? QBrush(theme.tint) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), corner, corner);
    const qreal inset = isDown() ? 5 : 3;
    paintDie(painter, QRectF(rect()).adjusted(inset, inset, -inset, -inset),
             {.sides = m_sides, .value = m_sides, .pips = false}, palette());
}

} // namespace gamenight::dice
