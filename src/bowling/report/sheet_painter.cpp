#include "bowling/report/sheet_painter.h"

#include "bowling/model/lead.h"
#include "bowling/model/marks.h"
#include "common/model/strings.h"
#include "common/report/text_line.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr qreal sheetCornerRadius = 8;
constexpr qreal smallestLeave = 9;

QColor faded(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

} // namespace

SheetPainter::SheetPainter(QPainter &painter, const Sheet &sheet, const Evening &evening, const SheetLayout &layout,
                           const SheetInk &ink, std::optional<SheetHighlights> highlights)
    : m_painter(painter)
    , m_sheet(sheet)
    , m_evening(evening)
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
    const QColor plain = m_ink.lane ? m_ink.lane->text : m_ink.muted;
    if (m_ink.lane) {
        paintBoards(m_painter, header, *m_ink.lane, header.height() / 4);
    }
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
        label(cell, QString::number(frame + 1), current ? m_ink.onAccent : plain);
    }
    const QRectF names = m_layout.nameCell(header);
    paintText(names.adjusted(names.width() * 0.08, 0, 0, 0), tr("Bowler"), header.height() * 0.5, QFont::Bold, plain,
              Qt::AlignLeft);
    //: The score without handicap.
    label(m_layout.totalCell(header), m_layout.hasHandicaps() ? tr("Scratch") : tr("Total"), plain);
    if (m_layout.hasHandicaps()) {
        label(m_layout.handicapCell(header), tr("Total"), plain);
    }
    if (m_layout.hasSeries()) {
        label(m_layout.seriesCell(header), tr("Series"), plain);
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
    if (m_layout.hasSeries()) {
        paintSeries(line);
    }
    paintRule(row.topLeft(), row.topRight(), m_ink.rule);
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
    const QRectF corner = QRectF(cell.topLeft(), firstBox.bottomLeft()).adjusted(3, 2, -2, -1);
    if (const auto first = game.ball({frame, 0}); first && first->leave && corner.width() >= smallestLeave) {
        paintLeave(m_painter, corner, *first->leave, {m_ink.text, faded(m_ink.rule, 0.7F)});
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
