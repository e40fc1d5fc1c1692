#pragma once

#include "bowling/store/import/column_content.h"
#include "bowling/store/import/headings.h"

namespace gamenight::bowling {

/// What the steps of settleLayout() share, for one list of bowlers.
struct ColumnStudy
{
    const CellTable &table;
    const ColumnFigures &figures;
    /// By column. An answer's rank is below every heading's.
    const std::vector<Heading> &headings;
    Layout layout;

    [[nodiscard]] const Heading &heading(int column) const { return headings[static_cast<size_t>(column)]; }
    [[nodiscard]] Content content(int column) const { return figures.content(column); }
    [[nodiscard]] bool isAnswered(int column) const { return layout.basis(column) == Basis::Answer; }
    [[nodiscard]] bool isUnheaded(int column) const { return headingOf(table, layout.headerRow, column).isEmpty(); }
    [[nodiscard]] std::vector<int> unknown() const { return layout.findAll(Basis::Unknown); }
    /// The columns that claim a role, the surest first.
    [[nodiscard]] std::vector<int> ranked(std::initializer_list<Column::Role> roles) const;
    /// Figures that games could have scored, and that vary as scores do.
    [[nodiscard]] bool looksLikeScores(int column) const
    {
        return figures.isInScoreRange(column) && !figures.isSteady(column, layout.find(Column::Role::Bowler));
    }
};

/// Finds scores and balls that no heading names, where the table's shape or its sums prove them.
void findUnnamedPlay(ColumnStudy &study);

/// Chooses among the columns that claim to be the score or the total, and marks as a doubt any other that may hold
/// scores.
void settleScores(ColumnStudy &study);

} // namespace gamenight::bowling
