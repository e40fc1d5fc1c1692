#include "character/view/widgets/sheet_button.h"

#include "common/view/box.h"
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
        const QColor fill = lit ? theme.tint : theme.card;
        const QColor frame = lit ? theme.accent : theme.border;
        drawBox(&painter, rect(), fill, framed ? frame : fill, 1, sheetButtonRadius);
    }
}

void SheetButton::paintFocus(QPainter &painter) const
{
    if (hasFocus()) {
        drawBox(&painter, rect(), Qt::NoBrush, colors(palette()).accent, 2, sheetButtonRadius);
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
