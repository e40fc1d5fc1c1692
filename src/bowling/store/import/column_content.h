#pragma once

#include "bowling/store/table/cell_table.h"

// What a column seems to hold, whatever its name.
namespace gamenight::bowling {

/// Twelve strikes, or nine and an open tenth.
constexpr int fewestBalls = 11;

enum class Content { Nothing, Text, Date, Marks, Scores, Frame, Ball, Number };

[[nodiscard]] Content contentOf(QStringView cell);

/// What most of its first cells hold. Text, which may be a heading, loses a tie. Rows of one cell are titles and notes.
[[nodiscard]] Content contentOf(const CellTable &table, int firstRow, int column);

/// The scores in a cell such as "204, 156, 227" or "204/abs/227".
[[nodiscard]] QList<QStringView> splitScores(QStringView cell);

/// The figures of a table's first rows, on which its arithmetic is tried.
class ColumnFigures
{
public:
    ColumnFigures(const CellTable &table, int firstRow);

    [[nodiscard]] Content content(int column) const { return facts(column).content; }
    /// Of its figures from 1 to 300.
    [[nodiscard]] int mean(int column) const { return facts(column).mean; }
    /// Most of its figures are ones that games score.
    [[nodiscard]] bool isInScoreRange(int column) const;
    /// Too many of them are more than a game can score.
    [[nodiscard]] bool holdsSums(int column) const { return facts(column).holdsSums; }
    /// Of a column of Content::Scores: too large for decimals, as "150,25" would be.
    [[nodiscard]] bool sumsSeveralScores(int column) const;
    /// Unlike scores, it counts the rows, or stays the same for a bowler as an average or a licence number does.
    [[nodiscard]] bool isSteady(int column, int bowlerColumn) const;

    /// Whether, in most rows, one column is the sum of these others, plus so many times a third.
    [[nodiscard]] bool isSum(int column, const std::vector<int> &parts, int extra = -1, int times = 1) const;
    /// Whether it is always the highest or the lowest of them.
    [[nodiscard]] bool isExtreme(int column, const std::vector<int> &parts) const;
    /// Whether it is never less than their sum, on at least so many rows.
    [[nodiscard]] bool isAtLeast(int column, const std::vector<int> &parts, int fewestRows) const;
    /// Whether it exceeds the other by an amount that is each bowler's own.
    [[nodiscard]] bool addsSteadyAmount(int column, int other, int bowlerColumn) const;

private:
    struct Facts
    {
        Content content = Content::Nothing;
        int mean = 0;
        bool inRange = false;
        bool holdsSums = false;
        /// By sampled row: 0 where there is none, and their sum for a cell of scores.
        std::vector<qint64> figures;
    };

    [[nodiscard]] const Facts &facts(int column) const { return m_facts[static_cast<size_t>(column)]; }
    [[nodiscard]] Facts study(int firstRow, int column) const;
    [[nodiscard]] qint64 sumAt(size_t index, const std::vector<int> &parts) const;
    [[nodiscard]] bool repeatsForBowler(const std::vector<qint64> &values, int bowlerColumn) const;

    const CellTable &m_table;
    std::vector<int> m_rows;
    std::vector<Facts> m_facts;
};

} // namespace gamenight::bowling
