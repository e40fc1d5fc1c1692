#include "common/view/rows_model.h"

#include "common/view/data_table.h"
#include "common/view/plain_text.h"

#include <algorithm>

namespace gamenight {

void RowsModel::setRows(const QStringList &headings, QList<Row> rows)
{
    if (!rows.isEmpty() && headings == m_headings && std::ranges::equal(rows, m_rows, {}, &Row::id, &Row::id)) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_headings = headings;
    m_rows = std::move(rows);
    endResetModel();
}

int RowsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RowsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant RowsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.column() >= m_rows[index.row()].cells.size()) {
        return {};
    }
    const Row &row = m_rows[index.row()];
    const Cell &cell = row.cells[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return cell.toolTip.isEmpty() ? QVariant() : plainToolTip(cell.toolTip);
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return cell.strong ? bold : QVariant();
    }
    case Qt::DecorationRole:
        return cell.icon.isNull() ? QVariant() : QVariant::fromValue(cell.icon);
    case Qt::AccessibleDescriptionRole:
    case DetailRole:
        return cell.detail.isEmpty() ? QVariant() : cell.detail;
    case SortKeyRole:
        return cell.sortKey;
    case ToneRole:
        return static_cast<int>(cell.tone);
    case RowIdRole:
        return row.id;
    default:
        return {};
    }
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace gamenight
