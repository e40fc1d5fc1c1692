#pragma once

#include "bowling/store/table/cell_table.h"

#include <QCoreApplication>

namespace gamenight::bowling {

/// What is left of one file's limits, which its sheets share. Spending past them throws Error.
class TableBudget
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::TableBudget)

public:
    static constexpr int maxSheets = 1000;
    /// Empty cells count too, up to the last filled one of their row.
    static constexpr qint64 maxCells = 40'000'000;
    static constexpr qint64 maxLetters = 100'000'000;

    void spendSheet();
    void spendRows(qint64 rows);
    void spendCells(qint64 cells);
    void spendLetters(qint64 letters);

private:
    int m_sheets = 0;
    qint64 m_rows = 0;
    qint64 m_cells = 0;
    qint64 m_letters = 0;
};

/// How each format's reader fills a CellTable. Lines count from 1 and columns from 0. Throws Error past the limits.
class TableBuilder
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::TableBuilder)

public:
    TableBuilder(TableBudget &budget, const QString &sheetName, bool hidden = false, int epochShift = 0);
    /// For cells that are stretches of this text, which is not copied.
    TableBuilder(TableBudget &budget, QString text, QChar separator);

    /// Where a reader may undo quoting in place.
    [[nodiscard]] QChar *text() { return m_table.m_text.data(); }
    /// A stretch of text(), trimmed.
    [[nodiscard]] CellTable::Cell cellOf(qsizetype start, qsizetype length, CellType type = CellType::Untyped) const;
    /// Keeps a text, for any number of cells.
    [[nodiscard]] CellTable::Cell keep(QStringView value, CellType type);
    /// Lines must come in order. An empty cell is passed over.
    void place(int line, int column, CellTable::Cell cell);
    /// Places the last row again on the lines after it.
    void repeatRow(qint64 times);
    [[nodiscard]] int lastLine() const { return m_table.m_rows.empty() ? 0 : m_table.m_rows.back().line; }
    /// Only a merge's first column is filled, so that a title across the sheet stays one cell.
    void merge(int firstLine, int lastLine, int column);

    [[nodiscard]] CellTable finish();

private:
    struct Merge
    {
        int firstLine = 0;
        int lastLine = 0;
        int column = 0;
    };
    struct Fill
    {
        int row = 0;
        int column = 0;
        CellTable::Cell cell;
    };

    [[nodiscard]] std::vector<Fill> coveredCells();

    TableBudget &m_budget;
    CellTable m_table;
    std::vector<Merge> m_merges;
};

} // namespace gamenight::bowling
