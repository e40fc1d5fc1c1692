#pragma once

#include "common/report/table.h"

#include <QColor>
#include <QFont>

class QPainter;

namespace gamenight {

/// Colours that stay legible on a black and white printer.
struct TableStyle
{
    QColor ink{0x1a1a1a};
    QColor muted{0x555b63};
    QColor accent{0x1f4e8c};
    QColor shade{0xeef2f7};
    /// Above zero, the table is a form to fill in by hand: boxes of this height, with no shading.
    qreal boxHeight = 0;
};

/// A table fitted to a width, in points: figures keep their room, and words wrap. It paints from the painter's x = 0.
class TableLayout
{
public:
    TableLayout(Table table, qreal width, const TableStyle &style = {});

    /// False if even the figures are wider than the room.
    [[nodiscard]] bool fitsWidth() const;
    [[nodiscard]] bool wrapsAnyCell() const;
    [[nodiscard]] qsizetype rowCount() const { return m_rows.size(); }
    /// Of the title and the columns' titles.
    [[nodiscard]] qreal headingHeight() const;
    [[nodiscard]] qreal rowHeight(qsizetype row) const;
    /// Of the heading and so many rows, or all.
    [[nodiscard]] qreal height(qsizetype rows = -1) const;

    void paintHeading(QPainter &painter, qreal top) const;
    void paintRow(QPainter &painter, qreal top, qsizetype row) const;
    void paintClosingRule(QPainter &painter, qreal top) const;
    /// All three, for a table that needs no paging.
    void paint(QPainter &painter, qreal top) const;

private:
    struct WrappedCell
    {
        QStringList lines = {};
        /// Stands before the lines, so that a name does not run on under its score.
        QString figure = {};
        QFont font = {};
    };
    using Row = QList<WrappedCell>;

    [[nodiscard]] Row wrapRow(const QList<Table::Cell> &cells) const;
    [[nodiscard]] qreal titlesHeight() const;
    void paintCells(QPainter &painter, qreal top, const Row &row, const QColor &color) const;

    Table m_table;
    qreal m_width;
    TableStyle m_style;
    QList<qreal> m_widths;
    QList<Row> m_rows;
    QList<bool> m_shaded;
};

/// The lines of a text in that width. The last one allowed takes all the rest, however long.
[[nodiscard]] QStringList wrappedLines(const QString &text, const QFont &font, qreal width, qsizetype mostLines);

/// One line in a box, cut with an ellipsis if it is too long.
void drawElidedLine(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, const QColor &color,
                    Qt::Alignment alignment = Qt::AlignLeft);

} // namespace gamenight
