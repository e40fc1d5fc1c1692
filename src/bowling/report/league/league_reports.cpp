#include "bowling/report/league/league_reports.h"

#include "bowling/report/date_text.h"
#include "bowling/report/league/column_widths.h"
#include "bowling/report/league/league_text.h"
#include "common/report/text_line.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// The lines of a text in that width. The last one allowed takes all the rest, however long.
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

/// Lays a league's tables down the page, and on to the next when it is full. Sizes are in points.
class NoticePainter
{
public:
    NoticePainter(Pages &pages, QString title, QString subtitle)
        : m_pages(pages)
        , m_painter(pages.painter())
        , m_title(std::move(title))
        , m_subtitle(std::move(subtitle))
    {
        paintMasthead(titleSize);
    }

    void paintTable(LeagueTable table)
    {
        if (table.rows.isEmpty()) {
            return;
        }
        if (wholeWidth(columnNeeds(table)) > width()) {
            for (LeagueTable::Column &column : table.columns) {
                column.title = onTwoLines(column.title);
            }
        }
        const QList<qreal> widths = columnWidths(columnNeeds(table), width());
        QList<Row> rows;
        // A short table moves whole to the next page; a long one starts where it is.
        qreal keptTogether = headingHeight + titlesHeight(table);
        for (const QList<LeagueTable::Cell> &cells : std::as_const(table.rows)) {
            rows << wrapRow(table, widths, cells);
            keptTogether += rows.size() <= rowsKeptTogether ? heightOf(rows.last()) : 0;
        }
        makeRoom(keptTogether);
        paintHeading(table, widths);
        bool shaded = true;
        for (const Row &row : std::as_const(rows)) {
            if (makeRoom(heightOf(row))) {
                paintHeading(table, widths);
            }
            // A row whose first cell is blank belongs with the one above it.
            shaded = row.first().lines.value(0).isEmpty() ? shaded : !shaded;
            if (shaded) {
                m_painter.fillRect(QRectF(0, m_top, width(), heightOf(row)), QColor(shade));
            }
            paintRow(table, widths, row, false);
        }
        m_painter.fillRect(QRectF(0, m_top, width(), hairline), QColor(muted));
        m_top += tableGap;
    }

    void paintNotes(const QStringList &notes)
    {
        const QFont font = Pages::font(headerSize);
        for (const QString &note : notes) {
            const QStringList lines = wrappedLines(note, font, width(), mostLines);
            makeRoom(lineHeight * static_cast<qreal>(lines.size()));
            for (const QString &line : lines) {
                paintText(QRectF(0, m_top - padding, width(), lineHeight), line, font, muted);
                m_top += lineHeight;
            }
            m_top += padding / 2;
        }
    }

private:
    struct WrappedCell
    {
        QStringList lines = {};
        /// Stands before the lines, so that a name does not run on under its score.
        QString figure = {};
    };
    using Row = QList<WrappedCell>;

    static constexpr int titleSize = 22;
    static constexpr int headingSize = 12;
    static constexpr int bodySize = 9;
    static constexpr int headerSize = 8;
    static constexpr qreal rowHeight = 13.5;
    static constexpr qreal lineHeight = 10;
    static constexpr qreal headingHeight = 19;
    static constexpr qreal tableGap = 10;
    static constexpr qreal padding = 4;
    static constexpr qreal hairline = 0.5;
    static constexpr qreal narrowestName = 40;
    static constexpr qsizetype mostLines = 6;
    /// More than a match between two teams with long names. Such a text is cut on its second line.
    static constexpr qsizetype absurdLength = 120;
    static constexpr qsizetype rowsKeptTogether = 8;
    static constexpr QRgb ink = 0x1a1a1a;
    static constexpr QRgb muted = 0x555b63;
    static constexpr QRgb accent = 0x1f4e8c;
    static constexpr QRgb shade = 0xeef2f7;

    [[nodiscard]] qreal width() const { return m_pages.size().width(); }

    static QFont cellFont(const LeagueTable::Column &column, bool header)
    {
        return Pages::font(header ? headerSize : bodySize, header || column.bold ? QFont::Bold : QFont::Normal);
    }

    void paintText(const QRectF &box, const QString &text, const QFont &font, QRgb color,
                   Qt::Alignment alignment = Qt::AlignLeft)
    {
        m_painter.setFont(font);
        m_painter.setPen(QColor(color));
        drawSingleLine(m_painter, box, alignment,
                       QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
    }

    void paintMasthead(int size)
    {
        const QFont subtitleFont = Pages::font(headingSize - 1);
        const qreal subtitleWidth = QFontMetricsF(subtitleFont).horizontalAdvance(m_subtitle) + 2 * padding;
        const qreal height = size * 1.4;
        const qreal room = width() - subtitleWidth;
        while (size > headingSize && QFontMetricsF(Pages::font(size, QFont::Bold)).horizontalAdvance(m_title) > room) {
            --size;
        }
        paintText(QRectF(0, 0, room, height), m_title, Pages::font(size, QFont::Bold), accent);
        paintText(QRectF(0, 0, width(), height), m_subtitle, subtitleFont, muted, Qt::AlignRight);
        m_painter.fillRect(QRectF(0, height, width(), 3 * hairline), QColor(accent));
        m_top = height + tableGap;
    }

    /// True if that took a new page.
    bool makeRoom(qreal height)
    {
        if (m_top + height <= m_pages.size().height()) {
            return false;
        }
        m_pages.newPage();
        paintMasthead(headingSize);
        return true;
    }

    static qreal titlesHeight(const LeagueTable &table)
    {
        const auto wraps = [](const LeagueTable::Column &column) { return column.title.contains(u'\n'); };
        return rowHeight + (std::ranges::any_of(table.columns, wraps) ? lineHeight : 0);
    }

    /// Figures keep their room; words can wrap.
    static QList<ColumnNeed> columnNeeds(const LeagueTable &table)
    {
        QList<ColumnNeed> needs;
        for (const LeagueTable::Column &column : table.columns) {
            const QFontMetricsF metrics(cellFont(column, false));
            const qreal title = QFontMetricsF(cellFont(column, true)).size(0, column.title).width();
            qreal whole = title;
            for (const QList<LeagueTable::Cell> &row : table.rows) {
                whole = qMax(whole, metrics.horizontalAdvance(row[needs.size()].text));
            }
            const qreal least = column.content == LeagueTable::Content::Number ? whole : qMax(title, narrowestName);
            needs.append({whole + 2 * padding, least + 2 * padding});
        }
        return needs;
    }

    static Row wrapRow(const LeagueTable &table, const QList<qreal> &widths, const QList<LeagueTable::Cell> &cells)
    {
        Row row;
        for (int index = 0; index < widths.size(); ++index) {
            const QString &text = cells[index].text;
            const QFont font = cellFont(table.columns[index], false);
            const QFontMetricsF metrics(font);
            const qreal room = widths[index] - 2 * padding + hairline;
            if (metrics.horizontalAdvance(text) <= room) {
                row.append({.lines = {text}});
                continue;
            }
            const QString figure = text.left(cells[index].figureLength);
            row.append({wrappedLines(text.mid(figure.size()), font, room - metrics.horizontalAdvance(figure),
                                     text.size() < absurdLength ? mostLines : 2),
                        figure});
        }
        return row;
    }

    static qreal heightOf(const Row &row)
    {
        qsizetype lines = 1;
        for (const WrappedCell &cell : row) {
            lines = qMax(lines, cell.lines.size());
        }
        return rowHeight + lineHeight * static_cast<qreal>(lines - 1);
    }

    void paintHeading(const LeagueTable &table, const QList<qreal> &widths)
    {
        paintText(QRectF(0, m_top, width(), headingHeight), table.title, Pages::font(headingSize, QFont::Bold), accent);
        m_top += headingHeight;
        Row above;
        Row titles;
        for (const LeagueTable::Column &column : table.columns) {
            QStringList lines = column.title.split(u'\n');
            titles.append({.lines = {lines.takeLast()}});
            above.append({.lines = lines});
        }
        if (titlesHeight(table) > rowHeight) {
            paintRow(table, widths, above, true);
            m_top -= rowHeight - lineHeight;
        }
        paintRow(table, widths, titles, true);
        m_painter.fillRect(QRectF(0, m_top - hairline, width(), hairline), QColor(muted));
    }

    void paintRow(const LeagueTable &table, const QList<qreal> &widths, const Row &row, bool header)
    {
        qreal left = 0;
        for (int index = 0; index < widths.size(); ++index) {
            const LeagueTable::Column &column = table.columns[index];
            const QFont font = cellFont(column, header);
            QRectF box(left + padding, m_top, widths[index] - 2 * padding, rowHeight);
            if (const QString &figure = row[index].figure; !figure.isEmpty()) {
                paintText(box, figure, font, ink);
                box.setLeft(box.left() + QFontMetricsF(font).horizontalAdvance(figure));
            }
            for (const QString &line : row[index].lines) {
                paintText(box, line, font, header ? muted : ink,
                          column.content == LeagueTable::Content::Number ? Qt::AlignRight : Qt::AlignLeft);
                box.translate(0, lineHeight);
            }
            left += widths[index];
        }
        m_top += heightOf(row);
    }

    Pages &m_pages;
    QPainter &m_painter;
    QString m_title;
    QString m_subtitle;
    qreal m_top = 0;
};

} // namespace

Report noticeBoardReport(const Season &season)
{
    const auto paint = [season](Pages &pages) {
        NoticePainter notice(pages, season.league().name, LeagueText::progress(season.league(), season.weeksCounted()));
        notice.paintTable(LeagueTables::standings(season));
        notice.paintNotes(LeagueText::outstanding(season));
        notice.paintTable(LeagueTables::results(season));
        notice.paintTable(LeagueTables::nextLanes(season));
        notice.paintTable(LeagueTables::highs(season));
        notice.paintTable(LeagueTables::averages(season));
        notice.paintNotes({LeagueText::rulesSummary(season.league().rules)});
    };
    return {.title = QCoreApplication::translate("LeagueReports", "%1, week %2")
                         .arg(season.league().name, QString::number(season.weeksCounted())),
            .paint = paint};
}

Report scheduleReport(const League &league)
{
    const auto paint = [league](Pages &pages) {
        NoticePainter notice(pages, league.name,
                             QCoreApplication::translate("LeagueReports", "%n week(s)", nullptr, league.weekCount()));
        notice.paintTable(LeagueTables::schedule(league));
    };
    return {.title = QCoreApplication::translate("LeagueReports", "%1, schedule").arg(league.name), .paint = paint};
}

Report tableReport(const QString &title, const LeagueTable &table)
{
    const auto paint = [title, table](Pages &pages) {
        NoticePainter(pages, title, dateText(QDate::currentDate())).paintTable(table);
    };
    return {.title = title, .paint = paint};
}

} // namespace gamenight::bowling
