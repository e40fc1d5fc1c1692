#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/imported_game.h"
#include "bowling/store/table/cell_table.h"
#include "bowling/store/table/dates.h"

#include <functional>

namespace gamenight::bowling {

/// Told how far a long step has come, from 0 to 1. It may throw to stop the step.
using Progress = std::function<void(double done)>;

struct RowPlace
{
    int sheet = 0;
    int line = 0;
};

struct GamesRead
{
    /// Those of the good rows.
    std::vector<ImportedGame> games;
    /// One for each bad row, and for each heading that should be a date or a name and is not.
    std::vector<ImportProblem> problems;
    /// What spoils a row only for a league.
    std::vector<ImportProblem> leagueProblems;
    /// Of totals, averages or handicaps.
    std::vector<RowPlace> figureRows;
    /// Empty dates were taken to repeat the one above.
    bool repeatsDates = false;
};

struct SheetChoices
{
    /// Its place in the workbook.
    int sheet = 0;
    DateOrder dateOrder = DateOrder::DayFirst;
    /// For a layout without names.
    QString bowler{};
};

/// Adds a sheet's games to those read so far. Titles, repeated headers, totals and rows without a score are passed
/// over.
void readGames(const CellTable &table, const Layout &layout, const SheetChoices &choices, GamesRead &read,
               const Progress &progress = {});

} // namespace gamenight::bowling
