#include "bowling/report/league/league_reports.h"

#include "bowling/report/league/league_tables.h"
#include "bowling/report/league/league_text.h"
#include "common/report/text_line.h"

#include <algorithm>
#include <numeric>

namespace gamenight::bowling {

namespace {

/// Breaks a column's title at its last space.
QString onTwoLines(QString title)
{
    const qsizetype space = title.lastIndexOf(u' ');
    return space < 0 ? title : title.replace(space, 1, u'\n');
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
        if (spareWidth(neededWidths(table)) < 0) {
            for (LeagueTable::Column &column : table.columns) {
                column.title = onTwoLines(column.title);
            }
        }
        // A short table moves whole to the next page; a long one starts where it is.
        makeRoom(headingHeight + titlesHeight(table) +
                 rowHeight * static_cast<qreal>(qMin(table.rows.size(), rowsKeptTogether)));
        const QList<qreal> widths = columnWidths(table);
        paintHeading(table, widths);
        bool shaded = true;
        for (const QList<LeagueTable::Cell> &row : std::as_const(table.rows)) {
            if (makeRoom(rowHeight)) {
                paintHeading(table, widths);
            }
            // A row whose first cell is blank belongs with the one above it.
            shaded = row.first().text.isEmpty() ? shaded : !shaded;
            if (shaded) {
                m_painter.fillRect(QRectF(0, m_top, width(), rowHeight), QColor(shade));
            }
            paintRow(table, widths, row, false);
        }
        m_painter.fillRect(QRectF(0, m_top, width(), hairline), QColor(muted));
        m_top += tableGap;
    }

    void paintNotes(const QStringList &notes)
    {
        for (const QString &note : notes) {
            const QFont font = Pages::font(headerSize);
            const QRectF room(QPointF(), m_pages.size());
            const qreal height = QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, note).height();
            makeRoom(height);
            m_painter.setFont(font);
            m_painter.setPen(QColor(muted));
            m_painter.drawText(room.translated(0, m_top - padding), Qt::TextWordWrap, note);
            m_top += height + padding / 2;
        }
    }

private:
    static constexpr int titleSize = 22;
    static constexpr int headingSize = 12;
    static constexpr int bodySize = 9;
    static constexpr int headerSize = 8;
    static constexpr qreal rowHeight = 13.5;
    static constexpr qreal titleLineHeight = 10;
    static constexpr qreal headingHeight = 19;
    static constexpr qreal tableGap = 10;
    static constexpr qreal padding = 4;
    static constexpr qreal hairline = 0.5;
    static constexpr qreal narrowestName = 40;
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
        paintText(QRectF(0, 0, width() - subtitleWidth, height), m_title, Pages::font(size, QFont::Bold), accent);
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
        return rowHeight + (std::ranges::any_of(table.columns, wraps) ? titleLineHeight : 0);
    }

    [[nodiscard]] QList<qreal> neededWidths(const LeagueTable &table) const
    {
        QList<qreal> widths;
        for (const LeagueTable::Column &column : table.columns) {
            const QFontMetricsF metrics(cellFont(column, false));
            qreal needed = QFontMetricsF(cellFont(column, true)).size(0, column.title).width();
            for (const QList<LeagueTable::Cell> &row : table.rows) {
                needed = qMax(needed, metrics.horizontalAdvance(row[widths.size()].text));
            }
            widths << qMin(needed, width() / 2) + 3 * padding;
        }
        return widths;
    }

    [[nodiscard]] qreal spareWidth(const QList<qreal> &widths) const
    {
        return width() - std::accumulate(widths.begin(), widths.end(), 0.0);
    }

    /// Each column gets what it needs. All share the room that is left; names alone bear the lack of it.
    [[nodiscard]] QList<qreal> columnWidths(const LeagueTable &table) const
    {
        QList<qreal> widths = neededWidths(table);
        const qreal spare = spareWidth(widths);
        qreal names = 0;
        for (int column = 0; column < widths.size(); ++column) {
            names += table.columns[column].content == LeagueTable::Content::Name ? widths[column] : 0;
        }
        for (int column = 0; column < widths.size(); ++column) {
            if (spare >= 0) {
                widths[column] *= width() / (width() - spare);
            } else if (table.columns[column].content == LeagueTable::Content::Name) {
                widths[column] = qMax(narrowestName, widths[column] * (1 + spare / names));
            }
        }
        return widths;
    }

    void paintHeading(const LeagueTable &table, const QList<qreal> &widths)
    {
        paintText(QRectF(0, m_top, width(), headingHeight), table.title, Pages::font(headingSize, QFont::Bold), accent);
        m_top += headingHeight;
        QList<LeagueTable::Cell> above;
        QList<LeagueTable::Cell> titles;
        for (const LeagueTable::Column &column : table.columns) {
            QStringList lines = column.title.split(u'\n');
            titles.append({lines.takeLast()});
            above.append({lines.value(0)});
        }
        if (titlesHeight(table) > rowHeight) {
            paintRow(table, widths, above, true);
            m_top -= rowHeight - titleLineHeight;
        }
        paintRow(table, widths, titles, true);
        m_painter.fillRect(QRectF(0, m_top - hairline, width(), hairline), QColor(muted));
    }

    void paintRow(const LeagueTable &table, const QList<qreal> &widths, const QList<LeagueTable::Cell> &row,
                  bool header)
    {
        qreal left = 0;
        for (int index = 0; index < widths.size(); ++index) {
            const LeagueTable::Column &column = table.columns[index];
            paintText(QRectF(left + padding, m_top, widths[index] - 2 * padding, rowHeight), row[index].text,
                      cellFont(column, header), header ? muted : ink,
                      column.content == LeagueTable::Content::Number ? Qt::AlignRight : Qt::AlignLeft);
            left += widths[index];
        }
        m_top += rowHeight;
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

} // namespace gamenight::bowling
