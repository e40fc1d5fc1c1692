#include "bowling/view/page_switcher.h"

#include "common/view/theme.h"

#include <QPainter>
#include <QStyleOptionTab>

namespace gamenight::bowling {

PageSwitcher::PageSwitcher(QWidget *parent)
    : QTabBar(parent)
{
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

QSize PageSwitcher::tabSizeHint(int index) const
{
    const QFontMetrics bold(scaledFont(font(), 1, QFont::Bold));
    return {bold.horizontalAdvance(tabText(index)) + bold.height() * 3 / 2, bold.height() + 10};
}

QSize PageSwitcher::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index);
}

void PageSwitcher::paintEvent(QPaintEvent *)
{
    const Colors own = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count(); ++index) {
        QStyleOptionTab option;
        initStyleOption(&option, index);
        const bool current = index == currentIndex();
        const QRectF pill = QRectF(option.rect).adjusted(1, 1, -1, -1);
        if (current || option.state.testFlag(QStyle::State_MouseOver)) {
            painter.setPen(current ? QPen(hasFocus() ? own.accent : own.border, hasFocus() ? 2 : 1) : QPen(Qt::NoPen));
            painter.setBrush(current ? own.card : own.tint);
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        }
        painter.setFont(scaledFont(font(), 1, current ? QFont::Bold : QFont::Normal));
        painter.setPen(current ? own.accent : own.text);
        painter.drawText(pill, Qt::AlignCenter, option.text);
    }
}

} // namespace gamenight::bowling
