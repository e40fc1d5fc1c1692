#pragma once

#include "bowling/store/table/delimited_text.h"

#include <optional>

namespace gamenight::bowling {

/// About a million games with all their balls.
constexpr qint64 maxTableFileBytes = 100LL * 1024 * 1024;

/// The sheets of an .xlsx, .ods or .xls workbook, or the one table of a text file: the bytes tell which, not the name.
/// Text that is not Unicode is read in the named encoding, and gives nothing if none is named. Throws Error, naming
/// the file, for one that is empty, damaged, locked, of another kind or past the limits.
[[nodiscard]] std::optional<std::vector<CellTable>> readTables(const QByteArray &bytes, const QString &fileName,
                                                               const QString &encoding = {},
                                                               const TableMerit &merit = {});

/// Cells copied from a spreadsheet, or the lines of a CSV file.
[[nodiscard]] CellTable readPasted(const QString &text, const TableMerit &merit = {});

} // namespace gamenight::bowling
