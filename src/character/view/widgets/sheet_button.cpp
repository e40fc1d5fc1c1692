#include "character/view/widgets/sheet_button.h"

#include "common/view/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace gamenight::character {

namespace {

constexpr qreal sheetButtonRadius = 7;

} // namespace

SheetButton::SheetButton(QWidget *parent)
    : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void SheetButton::paintBackground(QPainter &painter, bool framed) const
{
    const Colors theme = colors(palette());
    const bool lit = underMouse() || isDown();
    painter.setRenderHint(QPainter::Antialiasing);
    if (framed || lit) {
        painter.setPen(framed ? QPen(lit ? theme.accent : theme.border) : QPen(Qt::NoPen));
        painter.setBrush(lit ? theme.tint : theme.card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), sheetButtonRadius, sheetButtonRadius);
    }
}

void SheetButton::paintFocus(QPainter &painter) const
{
    if (hasFocus()) {
        painter.setPen(QPen(colors(palette()).accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), sheetButtonRadius, sheetButtonRadius);
    }
}

void SheetButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace gamenight::character
