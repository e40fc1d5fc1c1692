#pragma once

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace gamenight::bowling {

/// The cells of a delimited text, unquoted and trimmed. Blank rows and the empty cells that end a row are dropped.
class CsvTable
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::CsvTable)

public:
    static constexpr int maxRows = 2'000'000;
    static constexpr int maxColumns = 500;

    CsvTable() = default;
    /// Throws Error past the limits. A quote that opens no proper field is kept as text, so it never swallows rows.
    CsvTable(QString text, QChar separator);

    [[nodiscard]] QChar separator() const { return m_separator; }
    [[nodiscard]] int rowCount() const { return static_cast<int>(m_rows.size()); }
    /// That of the widest row.
    [[nodiscard]] int columnCount() const { return m_columnCount; }
    [[nodiscard]] int width(int row) const { return at(row).width; }
    /// Where the row starts in the file, from 1.
    [[nodiscard]] int line(int row) const { return at(row).line; }
    /// Empty for a column that the row lacks, -1 included.
    [[nodiscard]] QStringView cell(int row, int column) const;

private:
    struct Span
    {
        int start = 0;
        int length = 0;
    };
    struct Row
    {
        int firstCell = 0;
        int width = 0;
        int line = 0;
    };
    class Scanner;

    [[nodiscard]] const Row &at(int row) const { return m_rows[static_cast<size_t>(row)]; }
    void readRow(Scanner &scanner);

    QString m_text;
    QChar m_separator;
    std::vector<Span> m_cells;
    std::vector<Row> m_rows;
    int m_columnCount = 0;
};

} // namespace gamenight::bowling
