#pragma once

#include "bowling/store/table/cell_table.h"

#include <QVariant>

#include <functional>

namespace gamenight::bowling {

/// How much sense the start of a table makes to whoever reads it, such as the number of its headings that are known.
using TableMerit = std::function<int(const CellTable &)>;

/// Comma, semicolon, tab or bar: the one with the most merit, then the one that splits the most rows.
[[nodiscard]] QChar findSeparator(QStringView text, const TableMerit &merit = {});

/// Throws Error past the limits. A quote that opens no proper field is kept as text, so it never swallows rows.
[[nodiscard]] CellTable readDelimited(QString text, QChar separator);

/// One row of a CSV file, with its line end. Text that a spreadsheet would run as a formula gets an apostrophe.
[[nodiscard]] QString delimitedRow(const QVariantList &cells, QChar separator);

} // namespace gamenight::bowling
