#include "bowling/report/sheet_painter.h"
#include "bowling/report/sheet_text.h"

#include <QPainter>

#include <algorithm>
#include <cstdlib>

// What stands left and right of a line's frames: its name, totals and series.
namespace gamenight::bowling {

namespace {

/// Where a second line would start: after the space or hyphen nearest the middle. 0 if there is none.
qsizetype breakNearMiddle(const QString &name)
{
    qsizetype best = 0;
    for (qsizetype at = 1; at < name.size(); ++at) {
        const bool mayBreak = name[at - 1] == u' ' || name[at - 1] == u'-';
        if (mayBreak && std::abs(2 * at - name.size()) < std::abs(2 * best - name.size())) {
            best = at;
        }
    }
    return best;
}

} // namespace

void SheetPainter::paintName(int line)
{
    const SheetLine &bowler = m_sheet.line(line);
    const QRectF cell = m_layout.nameCell(m_layout.row(line));
    const auto turn = m_sheet.turn(bowler.team);
    if (m_onScreen && turn && turn->line == line) {
        m_painter.fillRect(QRectF(cell.topLeft(), QSizeF(cell.width() * 0.025, cell.height())), m_ink.accent);
    }

    const bool hasMenu = m_highlights.editable && !bowler.standIn;
    const QRectF button = menuButton(cell);
    QRectF room = cell.adjusted(cell.width() * 0.08, 0, hasMenu ? -button.width() : -cell.width() * 0.03, 0);
    const bool isGuest = bowler.name.isEmpty();
    const bool roomForHint = room.width() > m_layout.header().height() * 4.5;
    const bool invites = isGuest && m_highlights.editable && isCurrent(line) && roomForHint && !bowler.isStarted();
    const QString note = invites ? tr("Click to name") : describeForm(bowler, historyOf(line), m_onScreen);
    if (!note.isEmpty()) {
        const qreal size =
            std::min(room.height() * 0.27, std::max(m_layout.header().height() * 0.54, m_typeSize * 0.42));
        paintText({room.left(), room.top() + room.height() * 0.62, room.width(), size * 1.2}, note, size, QFont::Normal,
                  m_ink.muted, Qt::AlignLeft);
        room.setBottom(room.bottom() - room.height() * 0.26);
    }
    // On paper, a guest's name is left for a pen.
    if (m_onScreen || !isGuest) {
        paintWrapped(room, m_sheet.displayName(line), m_typeSize * (m_highlights.editable ? 0.85 : 1.1),
                     isGuest || bowler.standIn ? m_ink.muted : m_ink.text);
    }
    for (int dot = -1; hasMenu && dot <= 1; ++dot) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_ink.muted);
        m_painter.drawEllipse(button.center() + QPointF(0, dot * 5), 1.4, 1.4);
    }
}

/// A name that would have to shrink much goes on two lines.
void SheetPainter::paintWrapped(const QRectF &room, const QString &name, qreal size, const QColor &color)
{
    QFont font = m_font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(size)));
    const qsizetype split = breakNearMiddle(name);
    if (split == 0 || QFontMetricsF(font).horizontalAdvance(name) < room.width() * 1.3) {
        paintText(room, name, size, QFont::Bold, color, Qt::AlignLeft);
        return;
    }
    const qreal smaller = std::min(size * 0.72, room.height() * 0.38);
    const QRectF upper(room.left(), room.center().y() - smaller * 1.2, room.width(), smaller * 1.2);
    paintText(upper, name.first(split).trimmed(), smaller, QFont::Bold, color, Qt::AlignLeft);
    paintText(upper.translated(0, upper.height()), name.sliced(split), smaller, QFont::Bold, color, Qt::AlignLeft);
}

void SheetPainter::paintTotals(int line)
{
    const SheetLine &bowler = m_sheet.line(line);
    const QRectF row = m_layout.row(line);
    const bool shown = bowler.score() || m_onScreen;
    const auto figure = [&](int extra) { return shown ? QString::number(bowler.scoreSoFar() + extra) : QString(); };

    QString note;
    QColor color = bowler.isStarted() ? m_ink.text : m_ink.muted;
    if (m_onScreen && !bowler.score()) {
        //: The best score still possible.
        note = tr("max %1").arg(bowler.maxPossible());
    } else if (m_sheet.teams.isEmpty() && hasWon(line)) {
        note = m_winners.size() == 1 ? tr("winner") : tr("tie");
        color = m_ink.good;
    }
    paintFigure(m_layout.totalCell(row), figure(0), note, color);
    if (m_layout.hasHandicaps()) {
        //: A bowler's handicap, abbreviated, under the score that includes it.
        paintFigure(m_layout.handicapCell(row), figure(bowler.handicap), tr("hcp %1").arg(bowler.handicap), color);
    }
    if (bowler.total && isCurrent(line)) {
        m_painter.setPen(QPen(m_ink.accent, 2));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(m_layout.totalCell(row).adjusted(3, 3, -3, -3), 5, 5);
    }
}

void SheetPainter::paintSeries(int line)
{
    const SheetLine &bowler = m_sheet.line(line);
    const LineHistory history = historyOf(line);
    const QRectF cell = m_layout.seriesCell(m_layout.row(line));
    const QString figure = bowler.standIn ? QString() : QString::number(history.earlierPins() + bowler.scoreSoFar());
    paintFigure(cell, figure, describeEarlier(history), m_ink.muted);
}

void SheetPainter::paintFigure(const QRectF &cell, const QString &figure, const QString &note, const QColor &color)
{
    paintRule(cell.topLeft(), cell.bottomLeft(), m_ink.rule);
    const qreal size = std::min(cell.height() * (note.isEmpty() ? 0.6 : 0.52), cell.width() * 0.38);
    const qreal noteSize = note.isEmpty() ? 0 : std::min(cell.height() * 0.28, m_layout.header().height() * 0.5);
    const qreal top = cell.center().y() - (size + noteSize) * 0.55;
    const QRectF upper(cell.left(), top, cell.width(), size * 1.1);
    paintText(upper, figure, size, QFont::Bold, color);
    paintText({cell.left() + 2, upper.bottom(), cell.width() - 4, noteSize * 1.1}, note, noteSize, QFont::Normal,
              m_ink.muted);
}

} // namespace gamenight::bowling
