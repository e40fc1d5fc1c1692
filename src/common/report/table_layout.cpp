#include "common/report/table_layout.h"

#include "common/report/column_widths.h"
#include "common/report/paged_output.h"
#include "common/report/text_line.h"

#include <QFontMetricsF>

#include <algorithm>
#include <numeric>

namespace gamenight {

namespace {

constexpr int tableTitlePoints = 12;
constexpr int cellPoints = 9;
constexpr int columnTitlePoints = 8;
constexpr qreal tableTitleHeight = 19;
constexpr qreal oneLineRow = 13.5;
constexpr qreal furtherLine = 10;
constexpr qreal cellPadding = 4;
constexpr qreal tableHairline = 0.5;

QFont columnTitleFont()
{
    return Pages::font(columnTitlePoints, QFont::Bold);
}

QFont cellFont(const Table::Column &column, const Table::Cell &cell)
{
    return Pages::font(cellPoints, column.bold || cell.bold ? QFont::Bold : QFont::Normal);
}

QList<ColumnNeed> columnNeeds(const Table &table)
{
    constexpr qreal narrowestName = 40;
    QList<ColumnNeed> needs;
    for (const Table::Column &column : table.columns) {
        const QFontMetricsF plain(cellFont(column, {}));
        const QFontMetricsF bold(cellFont(column, {.bold = true}));
        const qreal title = QFontMetricsF(columnTitleFont()).size(0, column.title).width();
        qreal whole = title;
        for (const QList<Table::Cell> &row : table.rows) {
            const Table::Cell &cell = row[needs.size()];
            whole = qMax(whole, (cell.bold ? bold : plain).horizontalAdvance(cell.text));
        }
        const qreal least = column.content == Table::Content::Number ? whole : qMax(title, narrowestName);
        needs.append({whole + 2 * cellPadding, least + 2 * cellPadding});
    }
    return needs;
}

} // namespace

QStringList wrappedLines(const QString &text, const QFont &font, qreal width, qsizetype mostLines)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    while (lines.size() < mostLines) {
        QTextLine line = layout.createLine();
        if (!line.isValid()) {
            break;
        }
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), lines.size() + 1 < mostLines ? line.textLength() : -1).trimmed();
    }
    layout.endLayout();
    return lines;
}

void drawElidedLine(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, const QColor &color,
                    Qt::Alignment alignment)
{
    if (text.isEmpty()) {
        return;
    }
    painter.setFont(font);
    painter.setPen(color);
    drawSingleLine(painter, box, alignment, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
}

TableLayout::TableLayout(Table table, qreal width, const TableStyle &style)
    : m_table(std::move(table))
    , m_width(width)
    , m_style(style)
{
    QList<ColumnNeed> needs = columnNeeds(m_table);
    if (wholeWidth(needs) > width) {
        for (Table::Column &column : m_table.columns) {
            column.title = column.title.contains(u'\n') ? column.title : onTwoLines(column.title);
        }
        needs = columnNeeds(m_table);
    }
    if (style.boxHeight > 0) {
        // Forms line up with each other: boxes of one width for the figures, and the rest for the first column.
        const qreal box = width * 2 / 3 / static_cast<qreal>(qMax<qsizetype>(1, needs.size() - 1));
        for (ColumnNeed &need : needs) {
            need.whole = &need == &needs.first() ? width / 3 : qMax(box, need.least);
        }
    }
    m_widths = columnWidths(needs, width);
    bool shaded = true;
    for (const QList<Table::Cell> &cells : std::as_const(m_table.rows)) {
        m_rows << wrapRow(cells);
        shaded = cells.first().text.isEmpty() ? shaded : !shaded;
        m_shaded << shaded;
    }
}

TableLayout::Row TableLayout::wrapRow(const QList<Table::Cell> &cells) const
{
    constexpr qsizetype mostLines = 6;
    // More than a match between two teams with long names. Such a text is cut on its second line.
    constexpr qsizetype absurdLength = 120;
    Row row;
    for (qsizetype index = 0; index < m_widths.size(); ++index) {
        const QString &text = cells[index].text;
        const QFont font = cellFont(m_table.columns[index], cells[index]);
        const QFontMetricsF metrics(font);
        const qreal room = m_widths[index] - 2 * cellPadding + tableHairline;
        if (metrics.horizontalAdvance(text) <= room) {
            row.append({.lines = {text}, .font = font});
            continue;
        }
        const QString figure = text.left(cells[index].figureLength);
        row.append({wrappedLines(text.mid(figure.size()), font, room - metrics.horizontalAdvance(figure),
                                 text.size() < absurdLength ? mostLines : 2),
                    figure, font});
    }
    return row;
}

bool TableLayout::fitsWidth() const
{
    return std::accumulate(m_widths.begin(), m_widths.end(), 0.0) <= m_width + tableHairline;
}

bool TableLayout::wrapsAnyCell() const
{
    const auto wraps = [](const WrappedCell &cell) { return cell.lines.size() > 1; };
    return std::ranges::any_of(m_rows, [&](const Row &row) { return std::ranges::any_of(row, wraps); });
}

qreal TableLayout::titlesHeight() const
{
    const auto wraps = [](const Table::Column &column) { return column.title.contains(u'\n'); };
    return oneLineRow + (std::ranges::any_of(m_table.columns, wraps) ? furtherLine : 0);
}

qreal TableLayout::headingHeight() const
{
    return (m_table.title.isEmpty() ? 0 : tableTitleHeight) + titlesHeight();
}

qreal TableLayout::rowHeight(qsizetype row) const
{
    qsizetype lines = 1;
    for (const WrappedCell &cell : m_rows[row]) {
        lines = qMax(lines, cell.lines.size());
    }
    return qMax(oneLineRow, m_style.boxHeight) + furtherLine * static_cast<qreal>(lines - 1);
}

qreal TableLayout::height(qsizetype rows) const
{
    qreal total = headingHeight();
    for (qsizetype row = 0; row < rowCount() && row != rows; ++row) {
        total += rowHeight(row);
    }
    return total;
}

void TableLayout::paintHeading(QPainter &painter, qreal top) const
{
    drawElidedLine(painter, QRectF(0, top, m_width, tableTitleHeight), m_table.title,
                   Pages::font(tableTitlePoints, QFont::Bold), m_style.accent);
    Row above;
    Row titles;
    for (const Table::Column &column : m_table.columns) {
        QStringList lines = column.title.split(u'\n');
        titles.append({.lines = {lines.takeLast()}, .font = columnTitleFont()});
        above.append({.lines = lines, .font = columnTitleFont()});
    }
    const qreal bottom = top + headingHeight();
    paintCells(painter, bottom - oneLineRow - furtherLine, above, m_style.muted);
    paintCells(painter, bottom - oneLineRow, titles, m_style.muted);
    paintClosingRule(painter, bottom - tableHairline);
}

void TableLayout::paintRow(QPainter &painter, qreal top, qsizetype row) const
{
    const qreal tall = rowHeight(row);
    if (m_style.boxHeight > 0) {
        qreal left = 0;
        for (const qreal column : m_widths) {
            painter.fillRect(QRectF(left, top, tableHairline, tall), m_style.muted);
            left += column;
        }
        painter.fillRect(QRectF(m_width - tableHairline, top, tableHairline, tall), m_style.muted);
        paintClosingRule(painter, top + tall - tableHairline);
    } else if (m_shaded[row]) {
        painter.fillRect(QRectF(0, top, m_width, tall), m_style.shade);
    }
    paintCells(painter, top + qMax(0.0, m_style.boxHeight - oneLineRow) / 2, m_rows[row], m_style.ink);
}

void TableLayout::paintClosingRule(QPainter &painter, qreal top) const
{
    painter.fillRect(QRectF(0, top, m_width, tableHairline), m_style.muted);
}

void TableLayout::paint(QPainter &painter, qreal top) const
{
    paintHeading(painter, top);
    top += headingHeight();
    for (qsizetype row = 0; row < rowCount(); ++row) {
        paintRow(painter, top, row);
        top += rowHeight(row);
    }
    paintClosingRule(painter, top - tableHairline);
}

void TableLayout::paintCells(QPainter &painter, qreal top, const Row &row, const QColor &color) const
{
    qreal left = 0;
    for (qsizetype index = 0; index < m_widths.size(); ++index) {
        const WrappedCell &cell = row[index];
        QRectF box(left + cellPadding, top, m_widths[index] - 2 * cellPadding, oneLineRow);
        if (!cell.figure.isEmpty()) {
            drawElidedLine(painter, box, cell.figure, cell.font, color);
            box.setLeft(box.left() + QFontMetricsF(cell.font).horizontalAdvance(cell.figure));
        }
        for (const QString &line : cell.lines) {
            drawElidedLine(painter, box, line, cell.font, color,
                           m_table.columns[index].content == Table::Content::Number ? Qt::AlignRight : Qt::AlignLeft);
            box.translate(0, furtherLine);
        }
        left += m_widths[index];
    }
}

} // namespace gamenight
