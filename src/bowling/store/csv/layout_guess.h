#pragma once

#include "bowling/store/csv/layout.h"
#include "bowling/store/table/cell_table.h"

namespace gamenight::bowling {

[[nodiscard]] int knownHeadings(const CellTable &table);

/// Finds the header below any titles, and tells the columns by their names; without one, by what they hold.
[[nodiscard]] Layout guessLayout(const CellTable &table);

} // namespace gamenight::bowling
