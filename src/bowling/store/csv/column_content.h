#pragma once

#include "bowling/store/table/cell_table.h"

// What a column seems to hold, whatever its name.
namespace gamenight::bowling {

/// Twelve strikes, or nine and an open tenth.
constexpr int fewestBalls = 11;

enum class Content { Nothing, Text, Date, Marks, Frame, Ball, Number };

[[nodiscard]] Content contentOf(QStringView cell);

/// What most of its first cells hold. Text, which may be a heading, loses a tie. Rows of one cell are titles and notes.
[[nodiscard]] Content contentOf(const CellTable &table, int firstRow, int column);

/// Whether, in most of the first rows, one column is the sum of these others.
[[nodiscard]] bool holdsSum(const CellTable &table, int firstRow, int column, const std::vector<int> &parts);

} // namespace gamenight::bowling
