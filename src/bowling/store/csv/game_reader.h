#pragma once

#include "bowling/store/csv/layout.h"
#include "bowling/store/imported_game.h"
#include "bowling/store/table/cell_table.h"
#include "bowling/store/table/dates.h"

#include <functional>

namespace gamenight::bowling {

/// Told how far a long step has come, from 0 to 1. It may throw to stop the step.
using Progress = std::function<void(double done)>;

/// A date that the rest of its column does not settle.
struct DateDoubt
{
    int line = 0;
    QString text;
    DateReadings readings;
};

struct GamesRead
{
    /// Those of the good rows.
    std::vector<ImportedGame> games;
    /// One for each bad row, and for each heading that should be a date or a name and is not.
    std::vector<ImportProblem> problems;
    /// Set if the column leaves the order open, whether or not one was given.
    std::optional<DateDoubt> dateDoubt;
};

/// Titles, repeated headers, totals and rows without a score are passed over. The default bowler is for a layout
/// without names.
[[nodiscard]] GamesRead readGames(const CellTable &table, const Layout &layout, std::optional<DateOrder> dateOrder = {},
                                  const QString &defaultBowler = {}, const Progress &progress = {});

} // namespace gamenight::bowling
