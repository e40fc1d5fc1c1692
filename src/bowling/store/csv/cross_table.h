#pragma once

#include "bowling/store/csv/layout.h"
#include "bowling/store/table/cell_table.h"

#include <optional>

// Tables with a column of scores for each date or for each bowler, where the heading is part of the game.
namespace gamenight::bowling {

/// A table with dates for headings, perhaps over a second row that numbers each night's games. Where an ordinary header
/// names scores, other dates above it are a title's, and those below it are games'.
[[nodiscard]] std::optional<Layout> findDateColumns(const CellTable &table, const std::optional<Layout> &ordinary);

/// In a table of dates that names neither bowlers nor scores, takes the columns of scores for bowlers'. Nothing proves
/// that a heading is a name, so the user must be shown or asked.
void findBowlerColumns(const CellTable &table, Layout &layout);

struct ColumnHeading
{
    /// The date or the name. Empty if the column has none.
    QStringView text;
    int row = 0;
    /// Of the game in its night; 0 if unknown.
    int number = 0;
};

/// Of a ScoreOfDate or ScoreOfBowler column. One headed "Game 2" belongs to what stands above it or above its Game 1.
[[nodiscard]] ColumnHeading columnHeading(const CellTable &table, int headerRow, int column);

} // namespace gamenight::bowling
