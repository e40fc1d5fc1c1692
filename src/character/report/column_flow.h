#pragma once

#include "common/report/paged_output.h"

#include <QCoreApplication>

namespace gamenight::character {

/// Colours that stay legible on a black and white printer.
namespace ink {
inline constexpr QColor text(0x1d, 0x1b, 0x20);
inline constexpr QColor muted(0x5a, 0x55, 0x5e);
inline constexpr QColor accent(0x86, 0x1f, 0x2e);
inline constexpr QColor rule(0xbd, 0xb4, 0xb2);
inline constexpr QColor wash(0xf7, 0xf1, 0xec);
} // namespace ink

/// A stretch of plain text in one style.
struct Run
{
    static constexpr int bodyPoints = 8;

    QString text;
    QFont::Weight weight = QFont::Normal;
    QColor color = ink::text;
    int points = bodyPoints;
};

using Paragraph = QList<Run>;

/// The height that a paragraph needs when wrapped to this width.
[[nodiscard]] qreal paragraphHeight(const Paragraph &paragraph, qreal width);
/// Wraps it to the width of the box, from its top.
void drawParagraph(QPainter &painter, const QRectF &box, const Paragraph &paragraph);
/// One line in the middle of the box's height, made smaller if it would not fit.
void drawFitted(QPainter &painter, const QRectF &box, const Run &run, Qt::Alignment alignment = Qt::AlignHCenter);

/// Pours text into columns, and adds pages of two columns for as long as there is more: nothing is ever cut off.
class ColumnFlow
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::ColumnFlow)

public:
    /// Starts on the page that is open. Both texts go in each page's footer.
    ColumnFlow(Pages &pages, QString owner, QString footnote);

    [[nodiscard]] QPainter &painter() { return m_pages.painter(); }
    /// The page above its footer.
    [[nodiscard]] QRectF body() const;
    /// Of the current column.
    [[nodiscard]] qreal width() const { return m_room.width(); }
    [[nodiscard]] qreal heightLeft() const { return m_room.height(); }
    [[nodiscard]] bool isInFirstColumn() const { return m_page == 1 && m_nextColumn.has_value(); }

    /// Where the rest of a further page starts, if so little is on it that a new part can share it.
    [[nodiscard]] std::optional<qreal> spareTop() const;
    [[nodiscard]] bool isInLastColumn() const { return !m_nextColumn.has_value(); }

    /// Divides the page below `top` in two; the left column gets this share of the width.
    void startColumns(qreal top, qreal leftShare = 0.5);
    void newPage();
    void nextColumn();

    /// Moves to the next column unless this much fits here. Returns where it would go.
    QRectF need(qreal height);
    /// Like need(), and moves below it.
    QRectF take(qreal height);
    void skip(qreal height);

    /// It stays with the `firstHeight` that follows it, and is repeated at the top of a further page.
    void heading(const QString &title, const QString &aside = {}, qreal firstHeight = 30);
    /// Breaks between lines where it must.
    void write(const Paragraph &paragraph, const QMarginsF &indents = {});
    /// Keeps paragraphs in one column if they are short. Returns where the first will start.
    QRectF keepTogether(const QList<Paragraph> &paragraphs, qreal indent = 0);

private:
    void drawHeading(const QString &title, const QString &aside);
    void drawFooter();

    Pages &m_pages;
    QString m_owner;
    QString m_footnote;
    QString m_section;
    int m_page = 1;
    /// What is left of the current column, and where that column began.
    QRectF m_room;
    qreal m_columnTop = 0;
    std::optional<QRectF> m_nextColumn;
};

} // namespace gamenight::character
