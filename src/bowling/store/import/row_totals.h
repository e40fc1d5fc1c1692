#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/imported_game.h"
#include "bowling/store/table/cell_table.h"

#include <span>

// What a sheet's figures say of its scores: that they are right, wrong, or were never bowled.
namespace gamenight::bowling {

class RowTotals
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RowTotals)

public:
    RowTotals(const CellTable &table, const Layout &layout);

    /// Whether a total is these pins, with or without the row's handicap for one game or for each.
    [[nodiscard]] bool agrees(int row, int total, int pins, int games) const;
    /// Marks as absent the scores that the row's total shows to be blind. Throws Error if it disagrees otherwise.
    void check(int row, std::span<ImportedGame> night) const;

private:
    [[nodiscard]] std::optional<int> blindScore(int row, std::span<const ImportedGame> night, int missing,
                                                int pins) const;

    const CellTable &m_table;
    int m_total;
    int m_handicap;
    std::vector<int> m_withHandicap;
    bool m_isProved;
};

/// Takes its score away, and a vacancy's name.
void markAs(ImportedGame &entry, ImportedGame::Attendance attendance);

/// A night of two or more games, all 0, is how many secretaries write an absence.
void markNightsOfZeros(std::span<ImportedGame> games, bool rowIsNight);

} // namespace gamenight::bowling
