#pragma once

#include "bowling/model/bowling_game.h"
#include "bowling/store/import/layout.h"
#include "bowling/store/table/cell_table.h"

namespace gamenight::bowling {

/// Reads the balls of a row, whichever way the table spreads them over its columns.
class BallReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::BallReader)

public:
    struct Result
    {
        /// Empty if the row has no balls, else finished.
        BowlingGame game;
        /// A total that follows a row of balls, in whatever column they happen to end, or the last running total.
        std::optional<int> total{};
    };

    BallReader(const CellTable &table, const Layout &layout);

    /// Throws Error for an impossible or unfinished game.
    [[nodiscard]] Result read(int row, Rules rules) const;

private:
    using Cells = std::vector<QStringView>;
    /// What a frame of one digit is taken for.
    enum class LoneDigit { FirstBall, SecondBall, Unfinished };

    [[nodiscard]] Result readAny(int row, Rules rules) const;
    [[nodiscard]] BowlingGame readOneCell(int row, Rules rules) const;
    [[nodiscard]] BowlingGame readFrames(int row, Rules rules) const;
    [[nodiscard]] BowlingGame readFrames(int row, Rules rules, LoneDigit loneDigit) const;
    [[nodiscard]] std::optional<int> lastRunningTotal(int row) const;
    [[nodiscard]] BowlingGame readFrameBalls(int row, Rules rules) const;
    [[nodiscard]] Result readRolls(int row, Rules rules) const;
    [[nodiscard]] bool isBlank(int row, const std::vector<int> &columns) const;
    [[nodiscard]] static BowlingGame fromRolls(const Cells &cells, Rules rules);
    static void bowlInFrame(BowlingGame &game, int frame, QStringView cell);

    const CellTable &m_table;
    const Layout &m_layout;
    int m_marks;
    int m_pinByPin;
    int m_total;
    /// Marks with commas, written without quotes, run on past the last named column.
    bool m_marksRunOn;
    std::vector<int> m_frames;
    std::vector<int> m_frameBalls;
    std::vector<int> m_rolls;
    /// The frames' columns hold the totals of a sheet instead of its marks.
    bool m_runningTotals = false;
};

} // namespace gamenight::bowling
