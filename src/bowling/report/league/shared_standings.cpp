#include "bowling/report/league/shared_standings.h"

#include "bowling/report/paper_style.h"
#include "bowling/store/table/workbook_writer.h"
#include "common/report/paged_output.h"

namespace gamenight::bowling {

QImage standingsPicture(const Notice &notice)
{
    constexpr qreal pixelsPerPoint = 4;
    constexpr qreal width = 270;
    constexpr qreal margin = 10;
    constexpr qreal room = width - 2 * margin;
    constexpr qreal titleLine = 20;
    constexpr qreal subtitleLine = 12;
    constexpr qreal trim = 3;
    const QFont titleFont = Pages::font(16, QFont::Bold);
    const QFont subtitleFont = Pages::font(9);
    const QStringList title = wrappedLines(notice.title(), titleFont, room, 2);
    const QStringList subtitle =
        wrappedLines(notice.subtitle(), subtitleFont, room, 2) + wrappedLines(notice.champion(), subtitleFont, room, 2);
    const qreal band =
        2 * margin + titleLine * static_cast<qreal>(title.size()) + subtitleLine * static_cast<qreal>(subtitle.size());
    const TableStyle style = paperStyle();
    std::vector<TableLayout> tables;
    qreal height = band + trim + margin;
    for (const Table &table : notice.briefStandings()) {
        height += tables.emplace_back(table, room, style).height() + margin;
    }

    QImage picture((QSizeF(width, height) * pixelsPerPoint).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelsPerPoint, pixelsPerPoint);
    painter.fillRect(QRectF(0, 0, width, band), style.accent);
    painter.fillRect(QRectF(0, band, width, trim), QColor(0xdfa95f));
    painter.translate(margin, 0);
    qreal top = margin;
    const auto write = [&](const QStringList &lines, const QFont &font, qreal step) {
        for (const QString &line : lines) {
            drawElidedLine(painter, QRectF(0, top, room, step), line, font, Qt::white);
            top += step;
        }
    };
    write(title, titleFont, titleLine);
    write(subtitle, subtitleFont, subtitleLine);
    top = band + trim + margin / 2;
    for (const TableLayout &table : tables) {
        table.paint(painter, top);
        top += table.height() + margin;
    }
    painter.end();
    return picture;
}

QByteArray standingsWorkbook(const Notice &notice)
{
    WorkbookWriter book;
    for (const Notice::Section &section : notice.sections()) {
        QStringList headings;
        for (const Table::Column &column : section.table.columns) {
            headings << column.title;
        }
        // A sheet's name is too short for what follows a comma.
        book.addSheet(section.table.title.section(u',', 0, 0), headings);
        QVariant group;
        for (const QList<Table::Cell> &cells : section.table.rows) {
            QVariantList values;
            for (const Table::Cell &cell : cells) {
                values << (cell.value            ? QVariant(*cell.value)
                           : cell.text.isEmpty() ? QVariant()
                                                 : cell.text.simplified());
            }
            // Each row names its group, so that it can be sorted and filtered.
            group = values.first().isNull() ? group : values.first();
            values.first() = group;
            book.addRow(values);
        }
    }
    return book.finish();
}

} // namespace gamenight::bowling
