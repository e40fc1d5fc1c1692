#include "common/report/table_pages.h"

#include <QFontMetricsF>

#include <limits>

namespace gamenight {

namespace {

constexpr int mastheadPoints = 22;
constexpr int smallMastheadPoints = 12;
constexpr int notePoints = 8;
constexpr qreal noteHeight = 11;
constexpr qreal gapBelowTable = 10;
constexpr qreal anyHeight = std::numeric_limits<qreal>::max();

} // namespace

TablePages::TablePages(Pages &pages, QString title, QString subtitle, const TableStyle &style)
    : m_pages(pages)
    , m_title(std::move(title))
    , m_subtitle(std::move(subtitle))
    , m_style(style)
{
    paintMasthead(mastheadPoints);
}

void TablePages::paintMasthead(int points)
{
    constexpr qreal ruleHeight = 1.5;
    QPainter &painter = m_pages.painter();
    const QFont subtitleFont = Pages::font(smallMastheadPoints - 1);
    const qreal subtitleWidth = qMin(width() / 2, QFontMetricsF(subtitleFont).horizontalAdvance(m_subtitle));
    const qreal height = points * 1.4;
    const qreal room = width() - subtitleWidth - gapBelowTable;
    while (points > smallMastheadPoints &&
           QFontMetricsF(Pages::font(points, QFont::Bold)).horizontalAdvance(m_title) > room) {
        --points;
    }
    drawElidedLine(painter, QRectF(0, 0, room, height), m_title, Pages::font(points, QFont::Bold), m_style.accent);
    drawElidedLine(painter, QRectF(width() - subtitleWidth, 0, subtitleWidth, height), m_subtitle, subtitleFont,
                   m_style.muted, Qt::AlignRight);
    painter.fillRect(QRectF(0, height, width(), ruleHeight), m_style.accent);
    m_firstTop = height + gapBelowTable;
    m_top = m_firstTop;
}

void TablePages::newPage(const QString &subtitle)
{
    m_subtitle = subtitle;
    m_pages.newPage();
    paintMasthead(smallMastheadPoints);
}

bool TablePages::makeRoom(qreal height)
{
    constexpr qreal rounding = 0.01;
    if (m_top + height <= m_pages.size().height() + rounding || m_top <= m_firstTop) {
        return false;
    }
    newPage(m_subtitle);
    return true;
}

std::pair<TableLayout, qreal> TablePages::fitted(const Table &table, const TableStyle &style, qreal height,
                                                 qreal scale) const
{
    constexpr qreal step = 0.95;
    constexpr qreal smallest = 0.1;
    TableLayout layout(table, width() / scale, style);
    while ((!layout.fitsWidth() || layout.height() * scale > height || (scale > 1 && layout.wrapsAnyCell())) &&
           scale > smallest) {
        scale *= step;
        layout = TableLayout(table, width() / scale, style);
    }
    return {layout, scale};
}

void TablePages::addLayout(const TableLayout &layout, qreal scale)
{
    constexpr qsizetype rowsKeptTogether = 8;
    QPainter &painter = m_pages.painter();
    const auto paintPart = [&](qreal height, const std::function<void(qreal top)> &paint) {
        painter.save();
        painter.scale(scale, scale);
        paint(m_top / scale);
        painter.restore();
        m_top += height * scale;
    };
    const auto paintHeading = [&](qreal top) { layout.paintHeading(painter, top); };
    makeRoom(layout.height(rowsKeptTogether) * scale);
    paintPart(layout.headingHeight(), paintHeading);
    for (qsizetype row = 0; row < layout.rowCount(); ++row) {
        if (makeRoom(layout.rowHeight(row) * scale)) {
            paintPart(layout.headingHeight(), paintHeading);
        }
        paintPart(layout.rowHeight(row), [&](qreal top) { layout.paintRow(painter, top, row); });
    }
    paintPart(0, [&](qreal top) { layout.paintClosingRule(painter, top); });
    m_top += gapBelowTable;
}

void TablePages::addTable(const Table &table)
{
    if (!table.rows.isEmpty()) {
        const auto [layout, scale] = fitted(table, m_style, anyHeight);
        addLayout(layout, scale);
    }
}

void TablePages::addForms(const QList<Table> &forms)
{
    constexpr qreal roomForAPen = 17;
    TableStyle style = m_style;
    style.boxHeight = roomForAPen;
    std::vector<std::pair<TableLayout, qreal>> layouts;
    qreal height = -gapBelowTable;
    for (const Table &form : forms) {
        const auto &[layout, scale] = layouts.emplace_back(fitted(form, style, anyHeight));
        height += layout.height() * scale + gapBelowTable;
    }
    makeRoom(height);
    for (const auto &[layout, scale] : layouts) {
        addLayout(layout, scale);
    }
    m_top += gapBelowTable;
}

void TablePages::addTableOnThisPage(const Table &table, const QStringList &notes)
{
    constexpr qreal largest = 1.4;
    const qreal below = gapBelowTable + noteHeight * static_cast<qreal>(noteLines(notes).size());
    const auto [layout, scale] = fitted(table, m_style, m_pages.size().height() - m_top - below, largest);
    addLayout(layout, scale);
    addNotes(notes);
}

QStringList TablePages::noteLines(const QStringList &notes) const
{
    constexpr qsizetype mostLines = 30;
    QStringList lines;
    for (const QString &note : notes) {
        lines += wrappedLines(note, Pages::font(notePoints), width(), mostLines);
    }
    return lines;
}

void TablePages::addNotes(const QStringList &notes)
{
    // A note belongs to the table above it.
    constexpr qreal lift = 4;
    for (const QString &line : noteLines(notes)) {
        makeRoom(noteHeight);
        drawElidedLine(m_pages.painter(), QRectF(0, m_top - lift, width(), noteHeight), line, Pages::font(notePoints),
                       m_style.muted);
        m_top += noteHeight;
    }
}

void TablePages::addHeadline(const QString &text)
{
    constexpr int points = 15;
    constexpr qreal height = 22;
    if (!text.isEmpty()) {
        makeRoom(height);
        drawElidedLine(m_pages.painter(), QRectF(0, m_top, width(), height), text, Pages::font(points, QFont::Bold),
                       m_style.ink);
        m_top += height + gapBelowTable;
    }
}

void TablePages::addBox(const QString &title)
{
    constexpr qreal lineHeight = 17;
    constexpr qreal inset = 8;
    constexpr qreal hairline = 0.5;
    constexpr int lines = 4;
    constexpr qreal height = lineHeight * (lines + 1) + 2 * inset;
    makeRoom(height);

    QPainter &painter = m_pages.painter();
    painter.setPen(QPen(m_style.muted, hairline));
    painter.drawRoundedRect(QRectF(0, m_top, width(), height), inset / 2, inset / 2);
    QRectF line(inset, m_top + inset / 2, width() - 2 * inset, lineHeight);
    drawElidedLine(painter, line, title, Pages::font(smallMastheadPoints, QFont::Bold), m_style.accent);
    for (int count = 0; count < lines; ++count) {
        line.translate(0, lineHeight);
        painter.fillRect(QRectF(line.left(), line.bottom(), line.width(), hairline), m_style.shade.darker());
    }
    m_top += height + gapBelowTable;
}

} // namespace gamenight
