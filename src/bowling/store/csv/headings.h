#pragma once

#include "bowling/store/csv/layout.h"
#include "bowling/store/table/cell_table.h"

namespace gamenight::bowling {

constexpr int rowsSearchedForHeader = 40;

/// What a column's name says of it, in English or French.
struct Heading
{
    Column column;
    /// Where two names claim one meaning, as "Score" and "Total" do, the lower rank has it.
    int rank = 0;
    /// A number alone, which is in column.number: its meaning depends on how many such columns there are.
    bool bareNumber = false;
};

[[nodiscard]] Heading readHeading(QStringView name);

/// What the names in this row say, without a look at the rows below.
[[nodiscard]] Layout layoutFromHeader(const CellTable &table, int row);

} // namespace gamenight::bowling
