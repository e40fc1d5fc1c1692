#include "app/game_tabs.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QPainter>
#include <QStyleOptionTab>
#include <QTabBar>

namespace gamenight::app {
namespace {

class GameBar : public QTabBar
{
public:
    using QTabBar::QTabBar;

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override
    {
        return {fontMetrics().horizontalAdvance(tabText(index)) + iconSide() + 3 * space::large + space::tiny,
                iconSide() + space::large + space::tiny};
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), colors(palette()).band);
        if (count() == 0) {
            return;
        }
        drawArt(painter, rect().adjusted(tabRect(count() - 1).right(), 0, 0, 0),
                u":/art/app/%1.svg"_s.arg(tabData(currentIndex()).toString()), Qt::white,
                Qt::AlignRight | Qt::AlignBottom);
        for (int index = 0; index < count(); ++index) {
            paintTab(painter, index);
        }
    }

private:
    [[nodiscard]] int iconSide() const { return fontMetrics().height() + space::tiny; }

    void paintTab(QPainter &painter, int index) const
    {
        const Colors own = colors(palette());
        QStyleOptionTab state;
        initStyleOption(&state, index);
        const bool current = index == currentIndex();
        const QRect tab = tabRect(index).adjusted(space::small, space::tiny, 0, 0);
        if (current || state.state.testFlag(QStyle::State_MouseOver)) {
            const QColor fill = current ? own.window : mixed(own.band, own.onBand, 0.12F);
            // Its lower corners fall outside, so that it runs into the page.
            drawBox(&painter, tab.adjusted(0, 0, 0, space::huge), fill, fill, 1, space::cardRadius);
        }
        const QRect picture(tab.left() + space::large, tab.center().y() - iconSide() / 2 + 1, iconSide(), iconSide());
        drawArt(painter, picture, u":/icons/%1.svg"_s.arg(tabData(index).toString()));
        painter.setPen(current ? own.text : own.onBand);
        painter.drawText(tab.adjusted(space::large + iconSide() + space::small, 0, 0, 0), Qt::AlignVCenter,
                         tabText(index));
    }
};

} // namespace

GameTabs::GameTabs(QWidget *parent)
    : QTabWidget(parent)
{
    setTabBar(new GameBar(this));
    setDocumentMode(true);
    tabBar()->setFont(headingFont());
    tabBar()->setExpanding(false);
    // It is reached by Ctrl+1 to Ctrl+3 and Ctrl+Tab, so that the arrows never change tab.
    setFocusPolicy(Qt::NoFocus);
    tabBar()->setFocusPolicy(Qt::NoFocus);
}

int GameTabs::addGame(QWidget *page, const QString &id)
{
    const int index = addTab(page, QString());
    tabBar()->setTabData(index, id);
    return index;
}

} // namespace gamenight::app
