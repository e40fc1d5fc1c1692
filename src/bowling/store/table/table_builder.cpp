#include "bowling/store/table/table_builder.h"

#include "common/model/error.h"

#include <algorithm>

namespace gamenight::bowling {

void TableBudget::spendSheet()
{
    if (++m_sheets > maxSheets) {
        throw Error(tr("It has more than %L1 sheets.").arg(maxSheets));
    }
}

void TableBudget::spendRows(qint64 rows)
{
    m_rows += rows;
    if (m_rows > CellTable::maxRows) {
        throw Error(tr("It has more than %L1 rows. Split it in two.").arg(CellTable::maxRows));
    }
}

void TableBudget::spendCells(qint64 cells)
{
    m_cells += cells;
    if (m_cells > maxCells) {
        throw Error(tr("It has more than %L1 cells. Split it in two.").arg(maxCells));
    }
}

void TableBudget::spendLetters(qint64 letters)
{
    m_letters += letters;
    if (m_letters > maxLetters) {
        throw Error(tr("Its cells hold more than %L1 characters. Split it in two.").arg(maxLetters));
    }
}

TableBuilder::TableBuilder(TableBudget &budget, const QString &sheetName, bool hidden, int epochShift)
    : m_budget(budget)
{
    budget.spendSheet();
    m_table.m_name = sheetName;
    m_table.m_isHidden = hidden;
    m_table.m_epochShift = epochShift;
}

TableBuilder::TableBuilder(TableBudget &budget, QString text, QChar separator)
    : m_budget(budget)
{
    m_table.m_text = std::move(text);
    m_table.m_separator = separator;
}

CellTable::Cell TableBuilder::cellOf(qsizetype start, qsizetype length, CellType type) const
{
    const QChar *letters = m_table.m_text.constData();
    const auto isPadding = [letters](qsizetype at) {
        return letters[at].unicode() <= u' ' || letters[at].isSpace() || letters[at] == QChar::ByteOrderMark;
    };
    while (length > 0 && isPadding(start)) {
        ++start;
        --length;
    }
    while (length > 0 && isPadding(start + length - 1)) {
        --length;
    }
    if (length > CellTable::maxCellLength) {
        throw Error(
            tr("A cell after line %1 has more than %L2 characters.").arg(lastLine()).arg(CellTable::maxCellLength));
    }
    return {static_cast<int>(start), static_cast<quint16>(length), type};
}

CellTable::Cell TableBuilder::keep(QStringView value, CellType type)
{
    m_budget.spendLetters(value.size());
    m_table.m_text += value;
    return cellOf(m_table.m_text.size() - value.size(), value.size(), type);
}

void TableBuilder::place(int line, int column, CellTable::Cell cell)
{
    if (cell.length == 0) {
        return;
    }
    if (column >= CellTable::maxColumns) {
        throw Error(tr("Line %1 has more than %2 columns.").arg(line).arg(CellTable::maxColumns));
    }
    if (line < std::max(1, lastLine()) || column < 0) {
        throw Error(tr("It is damaged: its rows are out of order at line %1.").arg(line));
    }
    if (line > lastLine()) {
        m_budget.spendRows(1);
        m_table.m_rows.push_back({static_cast<int>(m_table.m_cells.size()), 0, line});
    }
    CellTable::Row &row = m_table.m_rows.back();
    if (column >= row.width) {
        m_budget.spendCells(column + 1 - row.width);
        for (; row.width <= column; ++row.width) {
            m_table.m_cells.emplace_back();
        }
        m_table.m_columnCount = std::max(m_table.m_columnCount, row.width);
    }
    m_table.m_cells[static_cast<size_t>(row.firstCell) + static_cast<size_t>(column)] = cell;
}

void TableBuilder::repeatRow(qint64 times)
{
    const CellTable::Row row = m_table.m_rows.back();
    m_budget.spendRows(times);
    m_budget.spendCells(times * row.width);
    for (int copy = 1; copy <= times; ++copy) {
        m_table.m_rows.push_back({static_cast<int>(m_table.m_cells.size()), row.width, row.line + copy});
        for (int column = 0; column < row.width; ++column) {
            m_table.m_cells.push_back(
                m_table.m_cells[static_cast<size_t>(row.firstCell) + static_cast<size_t>(column)]);
        }
    }
}

void TableBuilder::merge(int firstLine, int lastLine, int column)
{
    if (lastLine > firstLine) {
        m_budget.spendCells(1);
        m_merges.push_back({firstLine, lastLine, column});
    }
}

std::vector<TableBuilder::Fill> TableBuilder::coveredCells()
{
    const std::vector<CellTable::Row> &rows = m_table.m_rows;
    std::vector<Fill> fills;
    for (const Merge &merged : m_merges) {
        const auto first = std::ranges::lower_bound(rows, merged.firstLine, {}, &CellTable::Row::line);
        if (first == rows.end() || first->line != merged.firstLine) {
            continue;
        }
        int row = static_cast<int>(first - rows.begin());
        CellTable::Cell cell = m_table.find(row, merged.column);
        cell.type = CellType::Merged;
        for (++row; cell.length > 0 && row < m_table.rowCount() && m_table.line(row) <= merged.lastLine; ++row) {
            // It takes a fill, and a place among the cells.
            m_budget.spendCells(2);
            fills.push_back({row, merged.column, cell});
        }
    }
    std::ranges::sort(fills, {}, &Fill::row);
    return fills;
}

CellTable TableBuilder::finish()
{
    const std::vector<Fill> fills = coveredCells();
    if (fills.empty()) {
        return std::move(m_table);
    }
    std::vector<CellTable::Cell> cells;
    auto fill = fills.begin();
    for (int index = 0; index < m_table.rowCount(); ++index) {
        CellTable::Row &row = m_table.m_rows[static_cast<size_t>(index)];
        const size_t first = cells.size();
        const auto own = m_table.m_cells.begin() + row.firstCell;
        cells.insert(cells.end(), own, own + row.width);
        for (; fill != fills.end() && fill->row == index; ++fill) {
            m_budget.spendCells(std::max(0, fill->column - row.width));
            row.width = std::max(row.width, fill->column + 1);
            cells.resize(first + static_cast<size_t>(row.width));
            cells[first + static_cast<size_t>(fill->column)] = fill->cell;
        }
        row.firstCell = static_cast<int>(first);
    }
    m_table.m_cells = std::move(cells);
    return std::move(m_table);
}

} // namespace gamenight::bowling
