#pragma once

#include "bowling/store/import/vocabulary.h"
#include "bowling/store/table/cell_table.h"

namespace gamenight::bowling {

constexpr int rowsSearchedForHeader = 40;
/// Added to the rank of a heading that is known only by a part of it.
constexpr int partlyKnown = 100;

[[nodiscard]] Heading readHeading(QStringView name);

/// What the names in this row say, without a look at the rows below. Several columns may claim one role.
[[nodiscard]] Layout layoutFromHeader(const CellTable &table, int row);

/// Empty where the table has no header, or only a title in its place.
[[nodiscard]] QStringView headingOf(const CellTable &table, int headerRow, int column);

/// How a ColumnAnswer names this column alone: by its heading if no other has it, else by its place.
[[nodiscard]] QString columnLabel(const CellTable &table, int headerRow, int column);

/// The columns that an answer speaks of.
[[nodiscard]] std::vector<int> columnsLabelled(const CellTable &table, int headerRow, const QString &label);

} // namespace gamenight::bowling
