#include "dice/view/roll_list.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace gamenight::dice {
namespace {

/// Hands a name that was typed to its list, and waits to be given the new rows.
class RenamedRows : public RowsModel
{
public:
    explicit RenamedRows(RollList *list)
        : RowsModel(list)
        , m_list(list)
    {
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &cell) const override
    {
        return RowsModel::flags(cell) | Qt::ItemIsEditable;
    }

    [[nodiscard]] QVariant data(const QModelIndex &cell, int role) const override
    {
        return RowsModel::data(cell, role == Qt::EditRole ? Qt::DisplayRole : role);
    }

    bool setData(const QModelIndex &cell, const QVariant &value, int /*role*/) override
    {
        emit m_list->renamed(cell.row(), value.toString());
        return true;
    }

private:
    RollList *m_list;
};

} // namespace

RollList::RollList(QWidget *parent)
    : DataTable(parent)
    , m_rows(new RenamedRows(this))
{
    DataTable::setModel(m_rows);
    horizontalHeader()->hide();
    setTallestRow(0);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex &index) { emit chosen(index.row()); });
}

void RollList::setHint(const QString &hint)
{
    setEmptyText(hint);
    setAccessibleDescription(hint);
}

void RollList::setRows(const QStringList &headings, QList<RowsModel::Row> rows)
{
    const int current = currentRow();
    m_rows->setRows(headings, std::move(rows));
    if (current != currentRow()) {
        setCurrentRow(std::min(current, m_rows->rowCount() - 1));
    }
}

void RollList::setCurrentRow(int row)
{
    setCurrentIndex(m_rows->index(row, 0));
}

QSize RollList::sizeHint() const
{
    constexpr int lines = 6;
    return {lines * fontMetrics().height(), lines * fontMetrics().height()};
}

void RollList::keyPressEvent(QKeyEvent *event)
{
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && state() != EditingState && currentRow() >= 0) {
        emit chosen(currentRow());
    } else {
        DataTable::keyPressEvent(event);
    }
}

} // namespace gamenight::dice
