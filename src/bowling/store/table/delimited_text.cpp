#include "bowling/store/table/delimited_text.h"

#include "bowling/store/table/cells.h"
#include "bowling/store/table/table_builder.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Walks the text once. Doubled quotes are undone in place, so a cell is always one stretch of the text.
class CellScanner
{
public:
    struct Span
    {
        int start = 0;
        int length = 0;
    };

    CellScanner(QChar *text, int size, QChar separator)
        : m_text(text)
        , m_size(size)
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
                return unquote(closing);
            }
        }
        const int start = m_at;
        while (!endsCell(m_at)) {
            ++m_at;
        }
        return {start, m_at - start};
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

    QChar *m_text;
    int m_size;
    QChar m_separator;
    int m_at = 0;
    int m_line = 1;
};

QString quotedCell(const QString &text)
{
    QString cell = guardFormula(text);
    // Every separator that an import might try is quoted, not only the one in use.
    if (std::any_of(cell.cbegin(), cell.cend(),
                    [](QChar letter) { return QStringView(u"\",;|\t\r\n").contains(letter); })) {
        return u'"' + cell.replace(u'"', "\"\""_L1) + u'"';
    }
    return cell;
}

} // namespace

QChar findSeparator(QStringView text, const TableMerit &merit)
{
    constexpr int sampleSize = 16'000;
    const QString sample = text.left(sampleSize).toString();
    QChar best = u',';
    std::pair bestScore(0, 0);
    // Of equals the first wins: a comma is often part of a cell, and a bar of a game's marks.
    for (const QChar separator : {u'\t', u';', u',', u'|'}) {
        try {
            const CellTable table = sample.contains(separator) ? readDelimited(sample, separator) : CellTable();
            int splitRows = 0;
            for (int row = 0; row < table.rowCount(); ++row) {
                splitRows += table.width(row) > 1 ? 1 : 0;
            }
            // A title with a comma in it must not decide.
            const std::pair score(merit && splitRows > 0 ? merit(table) : 0,
                                  std::min(splitRows, (table.rowCount() + 1) / 2));
            if (score > bestScore) {
                best = separator;
                bestScore = score;
            }
        } catch (const Error &) {
            // Too many columns: reading the whole text with this separator will say so.
            return separator;
        }
    }
    return best;
}

CellTable readDelimited(QString text, QChar separator)
{
    const int size = static_cast<int>(text.size());
    TableBudget budget;
    TableBuilder builder(budget, std::move(text), separator);
    CellScanner scanner(builder.text(), size, separator);
    while (!scanner.atEnd()) {
        const int line = scanner.line();
        int column = 0;
        do {
            const CellScanner::Span span = scanner.readCell();
            builder.place(line, column++, builder.cellOf(span.start, span.length));
        } while (scanner.nextCell());
    }
    return builder.finish();
}

QString delimitedRow(const QVariantList &cells, QChar separator)
{
    QString row;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (index > 0) {
            row += separator;
        }
        const QVariant &cell = cells[index];
        row += cell.typeId() == QMetaType::QString ? quotedCell(cell.toString()) : cell.toString();
    }
    return row + "\r\n"_L1;
}

} // namespace gamenight::bowling
