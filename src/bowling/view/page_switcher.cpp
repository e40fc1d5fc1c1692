#include "bowling/view/page_switcher.h"

#include "bowling/report/lane_art.h"
#include "common/view/theme.h"

#include <QPainter>
#include <QStyleOptionTab>
#include <QWheelEvent>

namespace gamenight::bowling {

PageSwitcher::PageSwitcher(Level level, QWidget *parent)
    : QTabBar(parent)
    , m_level(level)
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
    return {bold.horizontalAdvance(tabText(index)) + bold.height() * 7 / 4, bold.height() + 14};
}

QSize PageSwitcher::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index);
}

void PageSwitcher::paintEvent(QPaintEvent *)
{
    const Colors own = colors(palette());
    const LaneInk lane = laneInk(isDark(palette()));
    const bool isPage = m_level == Level::Page;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawPill = [&](const QRectF &pill, const QPen &pen, const QBrush &brush) {
        const qreal radius = isPage ? pill.height() / 2 : pill.height() / 4;
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(pill, radius, radius);
    };
    if (!isPage) {
        drawPill(tabRect(0) | tabRect(count() - 1), Qt::NoPen, lane.maple);
    }
    const QColor chosenFill = isPage ? own.accent : own.card;
    const QColor chosenText = isPage ? own.onAccent : own.text;
    const QColor otherText = isPage ? own.text : lane.text;
    QColor hover = otherText;
    hover.setAlphaF(0.08F);
    for (int index = 0; index < count(); ++index) {
        QStyleOptionTab option;
        initStyleOption(&option, index);
        const bool current = index == currentIndex();
        const QRectF pill = QRectF(option.rect).adjusted(3, 3, -3, -3);
        if (current || option.state.testFlag(QStyle::State_MouseOver)) {
            drawPill(pill, Qt::NoPen, current ? chosenFill : hover);
        }
        if (current && hasFocus()) {
            drawPill(pill.adjusted(-2, -2, 2, 2), QPen(own.text, 2), Qt::NoBrush);
        }
        painter.setFont(scaledFont(font(), 1, current ? QFont::Bold : QFont::Normal));
        painter.setPen(current ? chosenText : otherText);
        painter.drawText(pill, Qt::AlignCenter, option.text);
    }
}

/// A stray turn of the wheel must not put another game under the keys.
void PageSwitcher::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace gamenight::bowling
