#include "dice/view/roll_list.h"

#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace gamenight::dice {

RollList::RollList(QWidget *parent)
    : QTreeWidget(parent)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex &index) { emit chosen(index.row()); });
}

void RollList::setHint(const QString &hint)
{
    m_hint = hint;
    setAccessibleDescription(hint);
    viewport()->update();
}

void RollList::setRows(const std::vector<std::pair<QString, QString>> &rows)
{
    // Items are reused: this is called from their own click and edit signals.
    const QSignalBlocker blocker(this);
    while (topLevelItemCount() > std::ssize(rows)) {
        delete topLevelItem(topLevelItemCount() - 1);
    }
    int index = 0;
    for (const auto &[title, detail] : rows) {
        QTreeWidgetItem *item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, title);
        item->setToolTip(0, plainToolTip(title));
        item->setText(1, detail);
        item->setToolTip(1, plainToolTip(detail));
        item->setTextAlignment(1, Qt::AlignTrailing | Qt::AlignVCenter);
        ++index;
    }
    fitColumns();
}

QSize RollList::sizeHint() const
{
    constexpr int lines = 5;
    return {lines * fontMetrics().height(), lines * fontMetrics().height()};
}

void RollList::keyPressEvent(QKeyEvent *event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && state() != EditingState && currentRow() >= 0) {
        emit chosen(currentRow());
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void RollList::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        constexpr int margin = 6;
        QPainter painter(viewport());
        painter.setPen(colors(palette()).mutedText);
        painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_hint);
    }
}

void RollList::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void RollList::fitColumns()
{
    const int room = viewport()->width();
    setColumnWidth(0, room - std::clamp(sizeHintForColumn(1), room / 4, room / 2));
    setColumnWidth(1, room - columnWidth(0));
}

} // namespace gamenight::dice
