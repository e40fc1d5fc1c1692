#include "bowling/store/csv/csv_table.h"

#include "common/model/error.h"

namespace gamenight::bowling {

/// Walks the text once. Doubled quotes are undone in place, so a cell is always one stretch of the text.
class CsvTable::Scanner
{
public:
    Scanner(QString &text, QChar separator)
        : m_text(text.data())
        , m_size(static_cast<int>(text.size()))
        , m_separator(separator)
    {
    }

    [[nodiscard]] bool atEnd() const { return m_at >= m_size; }
    [[nodiscard]] int line() const { return m_line; }

    Span readCell()
    {
        m_at = afterPadding(m_at);
        if (!atEnd() && m_text[m_at] == u'"') {
            if (const int closing = closingQuote(); closing >= 0) {
                return trimmed(unquote(closing));
            }
        }
        const int start = m_at;
        while (!endsCell(m_at)) {
            ++m_at;
        }
        return trimmed({start, m_at - start});
    }

    /// Steps over what ended a cell. False if that also ended the row.
    bool nextCell()
    {
        if (atEnd()) {
            return false;
        }
        if (m_text[m_at] == m_separator) {
            ++m_at;
            return true;
        }
        m_at += endsLine(m_at) ? 1 : 2;
        ++m_line;
        return false;
    }

private:
    [[nodiscard]] bool endsCell(int at) const
    {
        return at >= m_size || m_text[at] == m_separator || m_text[at] == u'\n' || m_text[at] == u'\r';
    }

    /// Of a CR LF pair, only the second ends the line.
    [[nodiscard]] bool endsLine(int at) const
    {
        return m_text[at] == u'\n' || (m_text[at] == u'\r' && (at + 1 == m_size || m_text[at + 1] != u'\n'));
    }

    [[nodiscard]] int afterPadding(int at) const
    {
        while (!endsCell(at) && m_text[at].isSpace()) {
            ++at;
        }
        return at;
    }

    [[nodiscard]] int closingQuote() const
    {
        for (int at = m_at + 1; at < m_size; ++at) {
            if (m_text[at] != u'"') {
                continue;
            }
            if (at + 1 == m_size || m_text[at + 1] != u'"') {
                return endsCell(afterPadding(at + 1)) ? at : -1;
            }
            ++at;
        }
        return -1;
    }

    Span unquote(int closing)
    {
        Span span{m_at + 1, 0};
        for (int at = span.start; at < closing; ++at) {
            m_line += endsLine(at) ? 1 : 0;
            at += m_text[at] == u'"' ? 1 : 0;
            m_text[span.start + span.length++] = m_text[at];
        }
        m_at = afterPadding(closing + 1);
        return span;
    }

    [[nodiscard]] Span trimmed(Span span) const
    {
        const auto isPadding = [this](int at) {
            return m_text[at].unicode() <= u' ' || m_text[at].isSpace() || m_text[at] == QChar::ByteOrderMark;
        };
        while (span.length > 0 && isPadding(span.start)) {
            ++span.start;
            --span.length;
        }
        while (span.length > 0 && isPadding(span.start + span.length - 1)) {
            --span.length;
        }
        return span;
    }

    QChar *m_text;
    int m_size;
    QChar m_separator;
    int m_at = 0;
    int m_line = 1;
};

CsvTable::CsvTable(QString text, QChar separator)
    : m_text(std::move(text))
    , m_separator(separator)
{
    Scanner scanner(m_text, separator);
    while (!scanner.atEnd()) {
        readRow(scanner);
    }
}

void CsvTable::readRow(Scanner &scanner)
{
    Row row{static_cast<int>(m_cells.size()), 0, scanner.line()};
    int column = 0;
    do {
        const Span span = scanner.readCell();
        if (span.length > 0) {
            if (column >= maxColumns) {
                throw Error(tr("Line %1 has more than %2 columns.").arg(row.line).arg(maxColumns));
            }
            for (; row.width < column; ++row.width) {
                m_cells.emplace_back();
            }
            m_cells.push_back(span);
            ++row.width;
        }
        ++column;
    } while (scanner.nextCell());

    if (row.width == 0) {
        return;
    }
    if (rowCount() == maxRows) {
        throw Error(tr("The file has more than %L1 rows. Split it in two.").arg(maxRows));
    }
    m_columnCount = std::max(m_columnCount, row.width);
    m_rows.push_back(row);
}

QStringView CsvTable::cell(int row, int column) const
{
    if (column < 0 || column >= width(row)) {
        return {};
    }
    const Span span = m_cells[static_cast<size_t>(at(row).firstCell) + static_cast<size_t>(column)];
    return {m_text.constData() + span.start, span.length};
}

} // namespace gamenight::bowling
