#pragma once

#include "common/report/column_widths.h"

class QTableView;

namespace gamenight::bowling {

/// A column of names is narrowed to this many letters before its table scrolls.
constexpr int fewestNameLetters = 15;

/// Gives the table the widths of columnWidths(), in whole pixels.
void fitColumns(QTableView &table, const QList<ColumnNeed> &needs);

} // namespace gamenight::bowling
