#include "bowling/report/sheet_painter.h"

#include "bowling/model/lead.h"
#include "bowling/model/marks.h"
#include "common/model/strings.h"
#include "common/report/text_line.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cstdlib>

namespace gamenight::bowling {

namespace {

constexpr qreal sheetCornerRadius = 8;
constexpr qreal smallestLeave = 13;

QColor faded(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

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

SheetPainter::SheetPainter(QPainter &painter, const Sheet &sheet, const SheetLayout &layout, const SheetInk &ink,
                           std::optional<SheetHighlights> highlights)
    : m_painter(painter)
    , m_sheet(sheet)
    , m_layout(layout)
    , m_ink(ink)
    , m_onScreen(highlights.has_value())
    , m_highlights(highlights.value_or(SheetHighlights{}))
    , m_font(painter.font())
    , m_winners(winners(sheet))
    , m_typeSize(std::min(layout.row(0).height() * 0.45, layout.frameCell(layout.row(0), 0).width() * 0.33))
{
}

void SheetPainter::paint()
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(m_layout.bounds().adjusted(0.5, 0.5, -0.5, -0.5), sheetCornerRadius, sheetCornerRadius);
    m_painter.fillPath(outline, m_ink.paper);

    m_painter.save();
    m_painter.setClipPath(outline, Qt::IntersectClip);
    paintHeader();
    for (int line = 0; line < m_sheet.lineCount(); ++line) {
        if (const QRectF band = m_layout.teamBand(line); !band.isNull()) {
            paintTeam(band, m_sheet.line(line).team);
        }
        paintLine(line);
    }
    m_painter.restore();

    m_painter.strokePath(outline, QPen(m_ink.rule, 1));
    m_painter.restore();
}

QRectF SheetPainter::menuButton(const QRectF &nameCell)
{
    return nameCell.adjusted(nameCell.width() * 0.87, 0, 0, 0);
}

void SheetPainter::paintHeader()
{
    const QRectF header = m_layout.header();
    const auto label = [&](const QRectF &cell, const QString &text, const QColor &color) {
        paintText(cell, text, header.height() * 0.5, QFont::Bold, color);
    };
    for (int frame = m_layout.frames().first; frame <= m_layout.frames().last; ++frame) {
        const Cursor &cursor = m_highlights.cursor;
        const bool current = rackAt(m_sheet, cursor) && cursor && cursor->box.frame == frame;
        const QRectF cell = m_layout.frameCell(header, frame);
        if (current) {
            m_painter.fillRect(cell, m_ink.accent);
        }
        label(cell, QString::number(frame + 1), current ? m_ink.onAccent : m_ink.muted);
    }
    const QRectF names = m_layout.nameCell(header);
    paintText(names.adjusted(names.width() * 0.08, 0, 0, 0), tr("Bowler"), header.height() * 0.5, QFont::Bold,
              m_ink.muted, Qt::AlignLeft);
    //: The score without handicap.
    label(m_layout.totalCell(header), m_layout.hasHandicaps() ? tr("Scratch") : tr("Total"), m_ink.muted);
    if (m_layout.hasHandicaps()) {
        label(m_layout.handicapCell(header), tr("Total"), m_ink.muted);
    }
}

void SheetPainter::paintTeam(const QRectF &band, int team)
{
    const TeamScore score = m_sheet.teamScore(team);
    const qreal size = band.height() * 0.56;
    const QColor color = hasWon(team) ? m_ink.good : m_ink.text;
    const QRectF frames = m_layout.framesCell(band);
    const qreal indent = m_layout.nameCell(band).width() * 0.08;
    m_painter.fillRect(band, faded(m_ink.text, 0.07F));
    paintRule(band.topLeft(), band.topRight(), m_ink.rule);
    paintText(QRectF(QPointF(indent, band.top()), QPointF(frames.center().x(), band.bottom())),
              m_sheet.teams.value(team), size, QFont::Bold, color, Qt::AlignLeft);
    paintText(frames.adjusted(frames.width() / 2, 0, -indent, 0), tr("Handicap %1").arg(score.handicap), size * 0.8,
              QFont::Normal, m_ink.text, Qt::AlignRight);
    if (m_onScreen || score.complete) {
        paintText(m_layout.totalCell(band), QLocale().toString(score.scratch), size, QFont::Normal, m_ink.text);
        paintText(m_layout.handicapCell(band), QLocale().toString(score.total()), size * 1.1, QFont::Bold, color);
    }
}

void SheetPainter::paintLine(int line)
{
    const SheetLine &bowler = m_sheet.line(line);
    const QRectF row = m_layout.row(line);
    if (isCurrent(line)) {
        m_painter.fillRect(row, m_ink.tint);
    }
    paintName(line);
    if (bowler.total) {
        const QRectF cell = m_layout.framesCell(row);
        paintRule(cell.topLeft(), cell.bottomLeft(), m_ink.rule);
        paintText(cell, bowler.standIn ? tr("Score set by the league’s rules") : tr("Total only"), m_typeSize * 0.7,
                  QFont::Normal, m_ink.muted);
    } else {
        std::vector<Frame> frames = bowler.game.frames();
        frames.resize(frameCount);
        for (int frame = m_layout.frames().first; frame <= m_layout.frames().last; ++frame) {
            paintFrame(line, frame, frames[static_cast<size_t>(frame)].total);
        }
    }
    paintTotals(line);
    paintRule(row.topLeft(), row.topRight(), m_ink.rule);
}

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
    if (isGuest && m_highlights.editable && isCurrent(line) && roomForHint) {
        paintText(room.adjusted(0, room.height() * 0.58, 0, -room.height() * 0.1), tr("Click to name"),
                  std::min(room.height() * 0.27, m_layout.header().height() * 0.45), QFont::Normal, m_ink.muted,
                  Qt::AlignLeft);
        room.setBottom(room.bottom() - room.height() * 0.22);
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
    const qreal smaller = size * 0.72;
    const QRectF upper(room.left(), room.center().y() - smaller * 1.2, room.width(), smaller * 1.2);
    paintText(upper, name.first(split).trimmed(), smaller, QFont::Bold, color, Qt::AlignLeft);
    paintText(upper.translated(0, upper.height()), name.sliced(split), smaller, QFont::Bold, color, Qt::AlignLeft);
}

void SheetPainter::paintFrame(int line, int frame, const std::optional<int> &total)
{
    const BowlingGame &game = m_sheet.line(line).game;
    const QRectF cell = m_layout.frameCell(m_layout.row(line), frame);
    const QRectF firstBox = m_layout.ballBox({line, {frame, 0}});
    for (int ball = 0; ball < game.boxCount(frame); ++ball) {
        paintBall({line, {frame, ball}});
    }
    paintRule(cell.topLeft(), cell.bottomLeft(), m_ink.rule);
    if (const auto first = game.ball({frame, 0}); first && first->leave) {
        paintLeave(QRectF(cell.topLeft(), firstBox.bottomLeft()), *first->leave);
    }
    if (total) {
        paintText(cell.adjusted(0, firstBox.height(), 0, 0), QString::number(*total), m_typeSize, QFont::Normal,
                  m_ink.text);
    }
}

void SheetPainter::paintBall(SheetPosition position)
{
    const BowlingGame &game = m_sheet.line(position.line).game;
    const QRectF box = m_layout.ballBox(position);
    const auto kind = game.kind(position.box);
    const bool selected = m_highlights.cursor == position;
    const qreal size = std::min(box.height() * 0.88, box.width() * 0.8);

    m_painter.fillRect(box, m_ink.paper);
    if (m_highlights.hovered == position) {
        m_painter.fillRect(box, faded(m_ink.accent, 0.16F));
    }
    paintRule(box.topLeft(), box.bottomLeft(), faded(m_ink.rule, 0.5F));
    paintRule(box.bottomLeft(), box.bottomRight(), faded(m_ink.rule, 0.5F));

    QString mark = markAt(game, position.box).replace(u'-', u'–');
    QColor color = m_ink.text;
    if (!kind && game.rack(position.box) && position.box < game.lastPosition()) {
        mark = u"?"_s;
        color = m_ink.bad;
    } else if (kind == BallKind::Foul) {
        color = m_ink.bad;
    } else if (kind == BallKind::Strike || kind == BallKind::Spare) {
        color = m_ink.accent;
    }
    const bool filled = selected && m_highlights.focused;
    if (selected) {
        m_painter.setPen(QPen(m_ink.accent, 2));
        m_painter.setBrush(filled ? QBrush(m_ink.accent) : QBrush());
        m_painter.drawRoundedRect(box.adjusted(2, 2, -1, -1), 3, 3);
    }
    if (game.ball(position.box).value_or(Ball{}).split) {
        const qreal radius = std::min(box.width(), box.height()) * 0.43;
        m_painter.setPen(QPen(filled ? m_ink.onAccent : m_ink.bad, std::max(1.0, radius / 8)));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(box.center() + QPointF(0.5, 0.5), radius, radius);
    }
    paintText(box.translated(0.5, 0.5), mark, size, kind == BallKind::Count ? QFont::Normal : QFont::Bold,
              filled ? m_ink.onAccent : color);
}

void SheetPainter::paintLeave(const QRectF &room, PinSet leave)
{
    const qreal side = std::min(room.width(), room.height());
    if (side < smallestLeave) {
        return;
    }
    const qreal pitch = side / 4.8;
    m_painter.setPen(Qt::NoPen);
    for (int pin = 1; pin <= pinCount; ++pin) {
        const auto [row, column] = pinSpot(pin);
        const qreal radius = pitch * (leave.contains(pin) ? 0.44 : 0.26);
        m_painter.setBrush(leave.contains(pin) ? m_ink.text : faded(m_ink.rule, 0.7F));
        m_painter.drawEllipse(room.center() + QPointF(0.5 + (column - 3) * pitch / 2, (1.5 - row) * pitch), radius,
                              radius);
    }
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

void SheetPainter::paintRule(QPointF from, QPointF to, const QColor &color)
{
    m_painter.fillRect(QRectF(from, to + QPointF(1, 1)), color);
}

void SheetPainter::paintText(const QRectF &room, const QString &text, qreal size, QFont::Weight weight,
                             const QColor &color, Qt::Alignment alignment)
{
    if (text.isEmpty()) {
        return;
    }
    const qreal smallest = std::min(size, std::max(size * 0.6, m_layout.header().height() * 0.42));
    QFont font = m_font;
    font.setWeight(weight);
    font.setPixelSize(std::max(1, qRound(size)));
    QString shown = text;
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > room.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(std::max(smallest, size * room.width() / width * 0.97))));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, room.width());
    }
    m_painter.setFont(font);
    m_painter.setPen(color);
    drawSingleLine(m_painter, room, alignment, shown);
}

bool SheetPainter::isCurrent(int line) const
{
    return m_highlights.cursor && m_highlights.cursor->line == line;
}

bool SheetPainter::hasWon(int side) const
{
    return std::ranges::find(m_winners, side) != m_winners.end();
}

} // namespace gamenight::bowling
