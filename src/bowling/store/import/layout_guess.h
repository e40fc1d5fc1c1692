#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/table/cell_table.h"

namespace gamenight::bowling {

/// How many columns the table's header names, by which a text's separator is chosen.
[[nodiscard]] int knownHeadings(const CellTable &table);

/// Finds the header below any titles, unless its row is given, and says only what the headings say.
[[nodiscard]] Layout findHeader(const CellTable &table, std::optional<int> headerRow = {});

/// The same for next week's file, which may have more rows, dates and numbered columns.
[[nodiscard]] QString layoutKey(const CellTable &table, const Layout &header);

/// Accounts for every column of findHeader()'s layout. One is used only if it is known by its heading, proved by the
/// table's own arithmetic or shape, or named in an answer; of two answers the later holds.
[[nodiscard]] Layout settleLayout(const CellTable &table, Layout header, const std::vector<ColumnAnswer> &answers = {});

} // namespace gamenight::bowling
