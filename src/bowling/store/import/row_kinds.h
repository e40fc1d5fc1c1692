#pragma once

#include "bowling/store/import/row_cells.h"
#include "bowling/store/imported_game.h"

namespace gamenight::bowling {

/// Tells a bowler's games from the other rows and scores of a sheet, however they are marked.
class RowKinds
{
public:
    using Attendance = ImportedGame::Attendance;

    enum class Kind {
        Games,
        /// A title, a note or the header again.
        Words,
        /// A team's totals, averages or handicaps.
        Figures
    };

    /// What a cell of names says.
    struct Who
    {
        QString name{};
        Attendance attendance = Attendance::Played;
        bool isFigures = false;
    };

    RowKinds(const CellTable &table, const Layout &layout, RowCells &cells);

    [[nodiscard]] Kind kindOf(int row);
    /// "Ann (blind)" is Ann, absent; "Vacant 2" and "Absentee" are nobody.
    [[nodiscard]] Who who(QStringView cell);
    /// What the row's flags and remarks say of one of its games.
    [[nodiscard]] Attendance flagged(int row, int game);
    /// Of a cell that is no number: "abs", "a140", "140 blind" or "vacant". Nothing if it says none of these.
    [[nodiscard]] std::optional<Attendance> marked(QStringView score);

private:
    [[nodiscard]] bool isWords(int row) const;
    [[nodiscard]] bool isUnnamedFigures(int row, bool isNamed);
    [[nodiscard]] bool sumsRowsAbove(int row) const;

    const CellTable &m_table;
    const Layout &m_layout;
    RowCells &m_cells;
    bool m_isExport;
    bool m_hasNames;
    std::vector<int> m_scores;
    std::vector<int> m_flags;
    QHash<QStringView, Who> m_who;
    QHash<QStringView, std::optional<Attendance>> m_marks;
};

} // namespace gamenight::bowling
