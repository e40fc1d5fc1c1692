#include "bowling/view/statistics/leave_board.h"

#include "bowling/report/coaching_text.h"
#include "bowling/report/lane_art.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gamenight::bowling {

namespace {

// In heights of a line of text.
constexpr int leaveWidthInText = 8;
constexpr int leaveHeightInText = 8;

constexpr int leaveGap = 10;
constexpr int mostLeavesInRow = 4;

void paintLanePatch(QPainter &painter, const QRectF &patch, const LaneInk &ink)
{
    QPainterPath outline;
    outline.addRoundedRect(patch, 8, 8);
    painter.save();
    painter.setClipPath(outline);
    painter.setTransform({0, 1, 1, 0, 0, 0}, true);
    paintBoards(painter, {patch.top(), patch.left(), patch.height(), patch.width()}, ink, 10);
    painter.restore();
}

} // namespace

LeaveBoard::LeaveBoard(QWidget *parent)
    : PartedWidget(parent)
{
    setObjectName(u"leaveBoard"_s);
    setAccessibleName(tr("Leaves, the costliest first"));
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LeaveBoard::setLeaves(const BallStatistics &balls)
{
    const PinSet practise = balls.leaveToPractise().value_or(LeaveRecord()).pins;
    m_knowsLeaves = !balls.leaves.isEmpty();
    m_entries.clear();
    for (const LeaveRecord &leave : balls.costliestLeaves()) {
        const bool told = balls.gamesWithLeaves >= fewestGamesToCoach;
        m_entries.push_back({leave.pins, told ? costText(balls.costOfLeave(leave)) : tr("too few games"),
                             madeText(leave.converted), leave.pins == practise});
    }
    update();
}

QSize LeaveBoard::minimumSizeHint() const
{
    return QSize(2 * leaveWidthInText, leaveHeightInText - 1) * fontMetrics().height();
}

QSize LeaveBoard::grid() const
{
    const int text = fontMetrics().height();
    int needed = text * leaveWidthInText;
    for (const Entry &entry : m_entries) {
        needed = std::max(needed, fontMetrics().horizontalAdvance(entry.made) + leaveGap);
    }
    const int columns = std::clamp((width() + leaveGap) / (needed + leaveGap / 2), 1, mostLeavesInRow);
    const int rowsFilled = (static_cast<int>(m_entries.size()) + columns - 1) / columns;
    return {columns, std::max(1, std::min(rowsFilled,
                                          height() / std::max(text * leaveHeightInText, width() / columns * 3 / 4)))};
}

int LeaveBoard::partCount() const
{
    const QSize places = grid();
    return std::min(static_cast<int>(m_entries.size()), places.width() * places.height());
}

QRectF LeaveBoard::cell(int index) const
{
    const QSize places = grid();
    const int across = (width() + leaveGap) / places.width();
    const int down = std::min((height() + leaveGap) / places.height(), across + 4 * fontMetrics().height());
    return QRect(index % places.width() * across, index / places.width() * down, across - leaveGap, down - leaveGap);
}

PartedWidget::Part LeaveBoard::part(int index) const
{
    const Entry &entry = m_entries.at(static_cast<size_t>(index));
    return {QStringList{leaveName(entry.pins), entry.cost, entry.made}.join(u", "_s), cell(index).toRect()};
}

void LeaveBoard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_entries.empty()) {
        paintInvitation(painter);
    }
    for (int index = 0; index < partCount(); ++index) {
        paintEntry(painter, m_entries[static_cast<size_t>(index)], cell(index));
    }
}

void LeaveBoard::paintEntry(QPainter &painter, const Entry &entry, const QRectF &room) const
{
    const Colors own = colors(palette());
    const LaneInk lane = laneInk(isDark(palette()));
    const int text = fontMetrics().height();
    const QRectF patch = room.adjusted(0, 0, 0, -text * 3.6);
    paintLanePatch(painter, patch, lane);
    QColor fallen = lane.text;
    fallen.setAlphaF(0.25F);
    const LeaveInk ink = isDark(palette()) ? LeaveInk{Qt::white, fallen, pinRed} : LeaveInk{pinRed, fallen, Qt::white};
    paintLeave(painter, patch.adjusted(8, 6, -8, -6), entry.pins, ink);
    if (entry.toPractise) {
        painter.setPen(QPen(own.accent, 2.5));
        painter.drawRoundedRect(patch.adjusted(1.25, 1.25, -1.25, -1.25), 7, 7);
    }

    QRectF line(room.left() - leaveGap / 2.0, patch.bottom() + text * 0.3, room.width() + leaveGap, text);
    const auto write = [&](const QString &words, QFont::Weight weight, const QColor &color) {
        painter.setFont(scaledFont(font(), 1, weight));
        painter.setPen(color);
        painter.drawText(line, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, qRound(line.width())));
        line.translate(0, text * 1.1);
    };
    write(leaveName(entry.pins), QFont::Bold, own.text);
    write(entry.cost, QFont::Normal, entry.toPractise ? own.accent : own.text);
    write(entry.made, QFont::Normal, own.mutedText);
}

void LeaveBoard::paintInvitation(QPainter &painter) const
{
    const LaneInk lane = laneInk(isDark(palette()));
    const int text = fontMetrics().height();
    paintLanePatch(painter, rect(), lane);
    const qreal tall = std::min(height() * 0.62, width() * 0.22);
    const QPointF foot(text + tall * 0.62, (height() + tall) / 2);
    paintPin(painter, foot + QPointF(-0.36, -0.06) * tall, tall * 0.9);
    paintPin(painter, foot + QPointF(0.36, -0.06) * tall, tall * 0.9);
    paintPin(painter, foot, tall);
    painter.setPen(lane.text);
    painter.drawText(QRectF(rect()).adjusted(foot.x() + tall * 0.62 + text, 0, -text, 0),
                     Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap,
                     m_knowsLeaves ? tr("Every leave that was recorded has been picked up.")
                                   : tr("Enter first balls on the scoresheet’s pin deck, and the leaves that cost you "
                                        "most are drawn here."));
}

} // namespace gamenight::bowling
