#include "character/report/column_flow.h"

#include "common/model/strings.h"
#include "common/report/text_line.h"

#include <QTextLayout>

namespace gamenight::character {

namespace {

constexpr qreal columnGutter = 16;
constexpr qreal pageFooterHeight = 16;
constexpr qreal headingHeight = 17;
constexpr qreal spaceBeforeHeading = 7;
constexpr qreal longestUnbroken = 130;
constexpr qreal lineSpacing = 1.27;
constexpr int footerPoints = 7;

/// Breaks a paragraph into lines, each as wide as its caller says: it may run on into a column of another width.
class LineBreaker
{
public:
    explicit LineBreaker(const Paragraph &paragraph)
    {
        QString text;
        QList<QTextLayout::FormatRange> formats;
        for (const Run &run : paragraph) {
            QTextCharFormat format;
            format.setFont(Pages::font(run.points, run.weight));
            format.setForeground(run.color);
            formats.append({static_cast<int>(text.size()), static_cast<int>(run.text.size()), format});
            text += run.text;
            m_points = std::max(m_points, run.points);
        }
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        m_layout.setText(text.replace(u'\n', QChar::LineSeparator).replace(u'\t', u' '));
        m_layout.setFont(Pages::font(m_points));
        m_layout.setTextOption(option);
        m_layout.setFormats(formats);
        m_layout.setCacheEnabled(true);
        m_layout.beginLayout();
    }

    [[nodiscard]] bool atEnd() const { return m_done >= m_layout.text().size(); }
    [[nodiscard]] qreal lineHeight() const { return m_points * lineSpacing; }

    QTextLine next(qreal width)
    {
        QTextLine line = m_layout.createLine();
        line.setLineWidth(width);
        m_done = line.textStart() + line.textLength();
        return line;
    }

    /// On a fixed baseline, so that a letter from a fallback font does not push its line down.
    void drawNext(QPainter &painter, const QRectF &box)
    {
        const QTextLine line = next(box.width());
        drawTextLine(painter, {box.left(), box.top() + m_points - line.ascent()}, line, m_layout.formats());
    }

private:
    QTextLayout m_layout;
    int m_points = 1;
    int m_done = 0;
};

} // namespace

qreal paragraphHeight(const Paragraph &paragraph, qreal width)
{
    qreal height = 0;
    for (LineBreaker lines(paragraph); !lines.atEnd(); lines.next(width)) {
        height += lines.lineHeight();
    }
    return height;
}

void drawParagraph(QPainter &painter, const QRectF &box, const Paragraph &paragraph)
{
    LineBreaker lines(paragraph);
    for (QRectF room = box; !lines.atEnd(); room.translate(0, lines.lineHeight())) {
        lines.drawNext(painter, room);
    }
}

void drawFitted(QPainter &painter, const QRectF &box, const Run &run, Qt::Alignment alignment)
{
    constexpr qreal smallest = 0.7;
    const QFont font = Pages::font(run.points, run.weight);
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(run.text, Qt::ElideRight, box.width() / smallest);
    const qreal natural = metrics.horizontalAdvance(text);
    const qreal scale = natural > box.width() ? box.width() / natural : 1;
    const qreal spare = box.width() - natural * scale;
    const qreal offset = alignment.testFlag(Qt::AlignLeft) ? 0 : alignment.testFlag(Qt::AlignRight) ? spare : spare / 2;
    constexpr qreal capHeight = 0.72;

    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();

    painter.save();
    painter.translate(box.left() + offset, box.center().y() + run.points * scale * capHeight / 2);
    painter.scale(scale, scale);
    painter.setPen(run.color);
    drawTextLine(painter, {0, -line.ascent()}, line);
    painter.restore();
}

ColumnFlow::ColumnFlow(Pages &pages, QString owner, QString footnote)
    : m_pages(pages)
    , m_owner(std::move(owner))
    , m_footnote(std::move(footnote))
{
    drawFooter();
    startColumns(0);
}

QRectF ColumnFlow::body() const
{
    return {0, 0, m_pages.size().width(), m_pages.size().height() - pageFooterHeight};
}

std::optional<qreal> ColumnFlow::spareTop() const
{
    const bool spare = m_page > 1 && m_nextColumn && m_room.height() > body().height() / 2;
    return spare ? std::optional(m_room.top() + columnGutter) : std::nullopt;
}

void ColumnFlow::startColumns(qreal top, qreal leftShare)
{
    const QRectF area = body().adjusted(0, top, 0, 0);
    const qreal leftWidth = (area.width() - columnGutter) * leftShare;
    m_room = QRectF(area.topLeft(), QSizeF(leftWidth, area.height()));
    m_nextColumn = area.adjusted(leftWidth + columnGutter, 0, 0, 0);
    m_columnTop = top;
    m_section.clear();
}

void ColumnFlow::newPage()
{
    m_pages.newPage();
    ++m_page;
    drawFooter();
    startColumns(0);
}

void ColumnFlow::nextColumn()
{
    if (m_nextColumn) {
        m_room = *m_nextColumn;
        m_nextColumn.reset();
        m_columnTop = m_room.top();
        return;
    }
    const QString section = m_section;
    newPage();
    m_section = section;
    if (!section.isEmpty()) {
        //: %1 is the title of a section that runs on from the page before.
        drawHeading(tr("%1 (continued)").arg(section), {});
    }
}

QRectF ColumnFlow::need(qreal height)
{
    if (height > m_room.height()) {
        nextColumn();
    }
    return {m_room.topLeft(), QSizeF(m_room.width(), height)};
}

QRectF ColumnFlow::take(qreal height)
{
    const QRectF box = need(height);
    skip(height);
    return box;
}

void ColumnFlow::skip(qreal height)
{
    m_room.setTop(std::min(m_room.top() + height, m_room.bottom()));
}

void ColumnFlow::heading(const QString &title, const QString &aside, qreal firstHeight)
{
    if (m_room.top() > m_columnTop) {
        skip(spaceBeforeHeading);
    }
    m_section.clear();
    need(headingHeight + firstHeight);
    drawHeading(title, aside);
    m_section = title;
}

void ColumnFlow::write(const Paragraph &paragraph, const QMarginsF &indents)
{
    for (LineBreaker lines(paragraph); !lines.atEnd();) {
        lines.drawNext(painter(), take(lines.lineHeight()).marginsRemoved(indents));
    }
}

QRectF ColumnFlow::keepTogether(const QList<Paragraph> &paragraphs, qreal indent)
{
    qreal height = 0;
    for (const Paragraph &paragraph : paragraphs) {
        height += paragraphHeight(paragraph, width() - indent);
    }
    return need(std::min(height, longestUnbroken));
}

void ColumnFlow::drawHeading(const QString &title, const QString &aside)
{
    const QRectF box(m_room.topLeft(), QSizeF(m_room.width(), headingHeight - 4));
    skip(headingHeight);
    const qreal asideWidth = aside.isEmpty() ? 0 : box.width() * 0.55;
    drawFitted(painter(), box.adjusted(0, 0, -asideWidth, 0), {title, QFont::Bold, ink::accent, 10}, Qt::AlignLeft);
    if (!aside.isEmpty()) {
        drawFitted(painter(), box.adjusted(box.width() - asideWidth, 1, 0, 0), {aside, QFont::Normal, ink::muted},
                   Qt::AlignRight);
    }
    painter().setPen(QPen(ink::accent, 0.8));
    painter().drawLine(box.bottomLeft(), box.bottomRight());
}

void ColumnFlow::drawFooter()
{
    const QRectF box(0, body().bottom() + pageFooterHeight - 10, body().width(), 9);
    const qreal third = box.width() / 3;
    const QString owner = QFontMetricsF(Pages::font(footerPoints)).elidedText(m_owner, Qt::ElideRight, third * 0.7);
    drawFitted(painter(), box.adjusted(0, 0, -third, 0), {m_footnote, QFont::Normal, ink::muted, footerPoints},
               Qt::AlignLeft);
    //: %1 is the name of the character.
    const QString page = tr("%1, page %2").arg(owner, QString::number(m_page));
    drawFitted(painter(), box.adjusted(2 * third, 0, 0, 0), {page, QFont::Normal, ink::muted, footerPoints},
               Qt::AlignRight);
}

} // namespace gamenight::character
