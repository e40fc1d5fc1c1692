#pragma once

#include <QString>

#include <vector>

namespace gamenight::bowling {

enum class CellType : quint8 {
    /// From a text file, which does not say.
    Untyped,
    Text,
    Number,
    /// Written like 2026-03-17, however the spreadsheet showed it.
    Date,
    /// Covered by a merged cell that starts above, whose text it repeats.
    Merged
};

/// One sheet of a workbook, or a whole text file, whatever its format. Cells are trimmed; blank rows and the empty
/// cells that end a row are dropped.
class CellTable
{
public:
    static constexpr int maxRows = 2'000'000;
    static constexpr int maxColumns = 500;
    /// Twice what a spreadsheet allows.
    static constexpr int maxCellLength = 65'535;

    /// The sheet's. Empty for a text file.
    [[nodiscard]] const QString &name() const { return m_name; }
    [[nodiscard]] bool isHidden() const { return m_isHidden; }
    /// Of a text file; null for a sheet.
    [[nodiscard]] QChar separator() const { return m_separator; }
    /// What to add to a number for it to count days from 1900, in a workbook that counts them from 1904.
    [[nodiscard]] int epochShift() const { return m_epochShift; }

    [[nodiscard]] int rowCount() const { return static_cast<int>(m_rows.size()); }
    /// That of the widest row.
    [[nodiscard]] int columnCount() const { return m_columnCount; }
    [[nodiscard]] int width(int row) const { return at(row).width; }
    /// Where the row starts in the file, from 1.
    [[nodiscard]] int line(int row) const { return at(row).line; }
    /// Empty for a column that the row lacks, -1 included.
    [[nodiscard]] QStringView cell(int row, int column) const
    {
        const Cell found = find(row, column);
        return {m_text.constData() + found.start, qsizetype{found.length}};
    }
    [[nodiscard]] CellType type(int row, int column) const { return find(row, column).type; }

    /// A stretch of the table's text.
    struct Cell
    {
        int start = 0;
        quint16 length = 0;
        CellType type = CellType::Untyped;
    };

private:
    friend class TableBuilder;

    struct Row
    {
        int firstCell = 0;
        int width = 0;
        int line = 0;
    };

    [[nodiscard]] const Row &at(int row) const { return m_rows[static_cast<size_t>(row)]; }
    [[nodiscard]] Cell find(int row, int column) const
    {
        return column < 0 || column >= width(row)
                   ? Cell()
                   : m_cells[static_cast<size_t>(at(row).firstCell) + static_cast<size_t>(column)];
    }

    QString m_name;
    QString m_text;
    QChar m_separator;
    bool m_isHidden = false;
    int m_epochShift = 0;
    std::vector<Cell> m_cells;
    std::vector<Row> m_rows;
    int m_columnCount = 0;
};

} // namespace gamenight::bowling
