#include "bowling/report/league/league_reports.h"

#include "bowling/report/league/league_tables.h"

#include <numeric>

namespace gamenight::bowling {

namespace {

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
        paintMasthead(TitleSize);
    }

    void paintTable(const LeagueTable &table)
    {
        if (table.rows.isEmpty()) {
            return;
        }
        // A short table moves whole to the next page; a long one starts where it is.
        makeRoom(HeadingHeight + RowHeight * static_cast<qreal>(1 + qMin(table.rows.size(), RowsKeptTogether)));
        const QList<qreal> widths = columnWidths(table);
        paintHeading(table, widths);
        bool shaded = true;
        for (const QList<LeagueTable::Cell> &row : table.rows) {
            if (makeRoom(RowHeight)) {
                paintHeading(table, widths);
            }
            // A row whose first cell is blank belongs with the one above it.
            shaded = row.first().text.isEmpty() ? shaded : !shaded;
            if (shaded) {
                m_painter.fillRect(QRectF(0, m_top, width(), RowHeight), QColor(Shade));
            }
            paintRow(table, widths, row, false);
        }
        m_painter.fillRect(QRectF(0, m_top, width(), Hairline), QColor(Muted));
        m_top += TableGap;
    }

    void paintNotes(const QStringList &notes)
    {
        for (const QString &note : notes) {
            makeRoom(RowHeight);
            paintText(QRectF(0, m_top - TableGap / 2, width(), RowHeight), note, Pages::font(HeaderSize), Muted);
            m_top += RowHeight - 2;
        }
    }

private:
    static constexpr int TitleSize = 22;
    static constexpr int HeadingSize = 12;
    static constexpr int BodySize = 9;
    static constexpr int HeaderSize = 8;
    static constexpr qreal RowHeight = 13.5;
    static constexpr qreal HeadingHeight = 19;
    static constexpr qreal TableGap = 10;
    static constexpr qreal Padding = 4;
    static constexpr qreal Hairline = 0.5;
    static constexpr qreal NarrowestName = 40;
    static constexpr qsizetype RowsKeptTogether = 8;
    static constexpr QRgb Ink = 0x1a1a1a;
    static constexpr QRgb Muted = 0x555b63;
    static constexpr QRgb Accent = 0x1f4e8c;
    static constexpr QRgb Shade = 0xeef2f7;

    [[nodiscard]] qreal width() const { return m_pages.size().width(); }

    static QFont cellFont(const LeagueTable::Column &column, bool header)
    {
        return Pages::font(header ? HeaderSize : BodySize, header || column.bold ? QFont::Bold : QFont::Normal);
    }

    void paintText(const QRectF &box, const QString &text, const QFont &font, QRgb color,
                   Qt::Alignment alignment = Qt::AlignLeft)
    {
        m_painter.setFont(font);
        m_painter.setPen(QColor(color));
        m_painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                           QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
    }

    void paintMasthead(int size)
    {
        const QFont subtitleFont = Pages::font(HeadingSize - 1);
        const qreal subtitleWidth = QFontMetricsF(subtitleFont).horizontalAdvance(m_subtitle) + 2 * Padding;
        const qreal height = size * 1.4;
        paintText(QRectF(0, 0, width() - subtitleWidth, height), m_title, Pages::font(size, QFont::Bold), Accent);
        paintText(QRectF(0, 0, width(), height), m_subtitle, subtitleFont, Muted, Qt::AlignRight);
        m_painter.fillRect(QRectF(0, height, width(), 3 * Hairline), QColor(Accent));
        m_top = height + TableGap;
    }

    /// True if that took a new page.
    bool makeRoom(qreal height)
    {
        if (m_top + height <= m_pages.size().height()) {
            return false;
        }
        m_pages.newPage();
        paintMasthead(HeadingSize);
        return true;
    }

    /// Each column gets what it needs. All share the room that is left; names alone bear the lack of it.
    [[nodiscard]] QList<qreal> columnWidths(const LeagueTable &table) const
    {
        QList<qreal> widths;
        qreal names = 0;
        for (const LeagueTable::Column &column : table.columns) {
            const QFontMetricsF metrics(cellFont(column, false));
            qreal needed = QFontMetricsF(cellFont(column, true)).horizontalAdvance(column.title);
            for (const QList<LeagueTable::Cell> &row : table.rows) {
                needed = qMax(needed, metrics.horizontalAdvance(row[widths.size()].text));
            }
            widths << qMin(needed, width() / 2) + 3 * Padding;
            names += column.content == LeagueTable::Content::Name ? widths.last() : 0;
        }
        const qreal spare = width() - std::accumulate(widths.begin(), widths.end(), 0.0);
        for (int column = 0; column < widths.size(); ++column) {
            if (spare >= 0) {
                widths[column] *= width() / (width() - spare);
            } else if (table.columns[column].content == LeagueTable::Content::Name) {
                widths[column] = qMax(NarrowestName, widths[column] * (1 + spare / names));
            }
        }
        return widths;
    }

    void paintHeading(const LeagueTable &table, const QList<qreal> &widths)
    {
        paintText(QRectF(0, m_top, width(), HeadingHeight), table.title, Pages::font(HeadingSize, QFont::Bold), Accent);
        m_top += HeadingHeight;
        QList<LeagueTable::Cell> titles;
        for (const LeagueTable::Column &column : table.columns) {
            titles.append({column.title});
        }
        paintRow(table, widths, titles, true);
        m_painter.fillRect(QRectF(0, m_top - Hairline, width(), Hairline), QColor(Muted));
    }

    void paintRow(const LeagueTable &table, const QList<qreal> &widths, const QList<LeagueTable::Cell> &row,
                  bool header)
    {
        qreal left = 0;
        for (int index = 0; index < widths.size(); ++index) {
            const LeagueTable::Column &column = table.columns[index];
            paintText(QRectF(left + Padding, m_top, widths[index] - 2 * Padding, RowHeight), row[index].text,
                      cellFont(column, header), header ? Muted : Ink,
                      column.content == LeagueTable::Content::Number ? Qt::AlignRight : Qt::AlignLeft);
            left += widths[index];
        }
        m_top += RowHeight;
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
        NoticePainter notice(pages, season.league().name,
                             LeagueTables::progress(season.league(), season.weeksCounted()));
        notice.paintTable(LeagueTables::standings(season));
        notice.paintNotes(LeagueTables::outstanding(season));
        notice.paintTable(LeagueTables::results(season));
        notice.paintTable(LeagueTables::nextLanes(season));
        notice.paintTable(LeagueTables::highs(season));
        notice.paintTable(LeagueTables::averages(season));
        notice.paintNotes({LeagueTables::rulesSummary(season.league().rules)});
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
