#include "bowling/report/sheet_layout.h"

#include <algorithm>
#include <cmath>

namespace gamenight::bowling {

namespace {

// Widths, in frames.
constexpr qreal nameUnits = 2.3;
constexpr qreal boxUnits = 0.36;
constexpr qreal totalUnits = 1.3;
constexpr qreal seriesUnits = 1.4;

constexpr qreal boxShareOfRow = 0.44;
constexpr qreal teamBandScale = 1.15;

} // namespace

SheetLayout::SheetLayout(const Sheet &sheet, QSizeF room, Heights heights, Frames frames, bool withSeries)
    : m_frames(frames)
    , m_width(std::floor(room.width()))
    , m_band(std::round(heights.band))
    , m_hasHandicaps(!sheet.teams.isEmpty())
    , m_hasSeries(withSeries)
    , m_blankGame(sheet.rules())
    , m_unit(m_width / (gameUnits() + (m_hasSeries ? seriesUnits : 0)))
{
    const qreal teamHeight = std::round(m_band * teamBandScale);
    const qreal forLines = room.height() - m_band - teamHeight * static_cast<qreal>(sheet.teams.size());
    const qreal lineHeight =
        std::floor(std::max(heights.minLine, std::min(forLines / sheet.lineCount(), heights.maxLine)));

    m_height = m_band;
    for (int line = 0; line < sheet.lineCount(); ++line) {
        m_teamBands.push_back(sheet.startsTeam(line) ? QRectF(0, m_height, m_width, teamHeight) : QRectF());
        m_height += m_teamBands.back().height();
        m_rows.emplace_back(0, m_height, m_width, lineHeight);
        m_height += lineHeight;
    }
}

QRectF SheetLayout::row(int line) const
{
    return m_rows.at(static_cast<size_t>(line));
}

QRectF SheetLayout::teamBand(int line) const
{
    return m_teamBands.at(static_cast<size_t>(line));
}

QRectF SheetLayout::nameCell(const QRectF &row) const
{
    return columns(row, 0, nameUnits);
}

QRectF SheetLayout::frameCell(const QRectF &row, int frame) const
{
    return columns(row, nameUnits + frame - m_frames.first, frame == lastFrame ? 1 + boxUnits : 1);
}

QRectF SheetLayout::framesCell(const QRectF &row) const
{
    return columns(row, nameUnits, framesUnits());
}

QRectF SheetLayout::totalCell(const QRectF &row) const
{
    return columns(row, nameUnits + framesUnits(), totalUnits);
}

QRectF SheetLayout::handicapCell(const QRectF &row) const
{
    return columns(row, nameUnits + framesUnits() + totalUnits, totalUnits);
}

QRectF SheetLayout::seriesCell(const QRectF &row) const
{
    return columns(row, gameUnits(), seriesUnits);
}

QRectF SheetLayout::ballBox(SheetPosition position) const
{
    const QRectF frame = frameCell(row(position.line), position.box.frame);
    const qreal width = std::round(m_unit * boxUnits);
    const int fromRight = boxCount(position.box.frame) - position.box.ball;
    return {frame.right() - width * fromRight, frame.top(), width, std::round(frame.height() * boxShareOfRow)};
}

std::optional<int> SheetLayout::lineAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_rows, [point](const QRectF &each) { return each.contains(point); });
    return found == m_rows.end() ? std::nullopt : std::optional(static_cast<int>(found - m_rows.begin()));
}

std::optional<SheetPosition> SheetLayout::boxAt(QPointF point) const
{
    const auto line = lineAt(point);
    for (int frame = m_frames.first; line && frame <= m_frames.last; ++frame) {
        if (!frameCell(row(*line), frame).contains(point)) {
            continue;
        }
        SheetPosition position{*line, {frame, boxCount(frame) - 1}};
        while (position.box.ball > 0 && point.x() < ballBox(position).left()) {
            --position.box.ball;
        }
        return position;
    }
    return std::nullopt;
}

qreal SheetLayout::framesUnits() const
{
    return m_frames.last - m_frames.first + 1 + (m_frames.last == lastFrame ? boxUnits : 0);
}

qreal SheetLayout::gameUnits() const
{
    return nameUnits + framesUnits() + totalUnits * (m_hasHandicaps ? 2 : 1);
}

int SheetLayout::boxCount(int frame) const
{
    return m_blankGame.boxCount(frame);
}

/// On whole pixels, so that the rules between cells stay sharp.
QRectF SheetLayout::columns(const QRectF &row, qreal first, qreal count) const
{
    const qreal left = std::round(first * m_unit);
    return {left, row.top(), std::round((first + count) * m_unit) - left, row.height()};
}

} // namespace gamenight::bowling
