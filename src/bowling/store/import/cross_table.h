#pragma once

#include "bowling/store/import/column_content.h"
#include "bowling/store/import/layout.h"

// Tables with a column of scores for each night or for each bowler, where the heading is part of the game.
namespace gamenight::bowling {

/// A table with dates for headings, or with dates or weeks beside or over the numbers of each night's games. Where an
/// ordinary header names scores or dates, other dates above it are a title's, and those below it are games'.
[[nodiscard]] std::optional<Layout> findNightColumns(const CellTable &table, const std::optional<Layout> &ordinary);

/// In a table of nights that names neither bowlers nor scores, takes the columns of scores for bowlers'. Nothing proves
/// that a heading is a name, so the user must be shown or asked.
void findBowlerColumns(const CellTable &table, const ColumnFigures &figures, Layout &layout);

struct ColumnHeading
{
    /// The night or the name. Empty if the column has none.
    QStringView text;
    int row = 0;
    /// Of the game in its night; 0 if unknown.
    int number = 0;
};

/// Of a ScoreOfDate or ScoreOfBowler column. One headed "Game 2" belongs to what stands above it or above its Game 1,
/// and one headed "Wk3 G2" to its first part.
[[nodiscard]] ColumnHeading columnHeading(const CellTable &table, int headerRow, int column);

/// As it is shown: with the night that stands over it, if one does.
[[nodiscard]] QString wholeHeading(const CellTable &table, const Layout &layout, int column);

} // namespace gamenight::bowling
