#include "bowling/view/league/fit_columns.h"

#include <QTableView>

namespace gamenight::bowling {

void fitColumns(QTableView &table, const QList<ColumnNeed> &needs)
{
    const QList<qreal> widths = columnWidths(needs, table.viewport()->width());
    // The edges are rounded, not the widths, whose errors would add up to a scroll bar.
    qreal edge = 0;
    for (int column = 0; column < widths.size(); ++column) {
        table.setColumnWidth(column, qRound(edge + widths[column]) - qRound(edge));
        edge += widths[column];
    }
}

} // namespace gamenight::bowling
