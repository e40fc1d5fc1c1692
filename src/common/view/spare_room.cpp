#include "common/view/spare_room.h"

#include "common/view/theme.h"

#include <QEvent>
#include <QHeaderView>
#include <QTableView>

namespace gamenight {

SpareRoom::SpareRoom(QTableView *table, QWidget *holder, QWidget *filler)
    : m_table(table)
    , m_holder(holder)
    , m_filler(filler)
{
    holder->setParent(this);
    filler->setParent(this);
    filler->hide();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SpareRoom::share()
{
    const int around = m_holder->minimumSizeHint().height() - m_table->minimumSizeHint().height();
    const int count = std::max(2, m_table->model()->rowCount());
    const qreal line = fontMetrics().height();
    // Rows are at their ease, and more so if that leaves half of the room.
    const int rows = count * qRound(std::clamp(height() / 2.0 / count, 2.4 * line, 3.4 * line));
    const int needed = around + m_table->horizontalHeader()->sizeHint().height() + 2 * m_table->frameWidth() + rows;
    const int spare = height() - needed - space::medium;
    const bool fills = spare >= std::max(m_filler->minimumHeight(), m_filler->minimumSizeHint().height());
    m_holder->setGeometry(0, 0, width(), fills ? needed : height());
    if (fills) {
        m_filler->setGeometry(0, height() - spare, width(), spare);
    }
    m_filler->setVisible(fills);
}

bool SpareRoom::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        share();
    }
    return QWidget::event(event);
}

} // namespace gamenight
