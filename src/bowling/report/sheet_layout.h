#pragma once

#include "bowling/model/sheet.h"

#include <QRectF>

namespace gamenight::bowling {

/// Where everything on a sheet is, from its top left corner. The window, the scoreboard and paper share it.
class SheetLayout
{
public:
    /// Lines are as tall as fits the room, within their limits. The band is the height of the frame numbers; a team's
    /// band is a little taller.
    struct Heights
    {
        qreal band = 0;
        qreal minLine = 0;
        qreal maxLine = 0;
    };

    /// The frames that are shown, both ends included.
    struct Frames
    {
        int first;
        int last;
    };

    SheetLayout(const Sheet &sheet, QSizeF room, Heights heights, Frames frames = {0, lastFrame},
                bool withSeries = false);

    [[nodiscard]] Frames frames() const { return m_frames; }

    [[nodiscard]] QRectF bounds() const { return {0, 0, m_width, m_height}; }
    [[nodiscard]] QRectF header() const { return {0, 0, m_width, m_band}; }
    [[nodiscard]] QRectF row(int line) const;
    /// Null for a line that is not the first of a team.
    [[nodiscard]] QRectF teamBand(int line) const;
    [[nodiscard]] bool hasHandicaps() const { return m_hasHandicaps; }
    [[nodiscard]] bool hasSeries() const { return m_hasSeries; }

    /// The columns of the header, a row or a band.
    [[nodiscard]] QRectF nameCell(const QRectF &row) const;
    [[nodiscard]] QRectF frameCell(const QRectF &row, int frame) const;
    [[nodiscard]] QRectF framesCell(const QRectF &row) const;
    [[nodiscard]] QRectF totalCell(const QRectF &row) const;
    [[nodiscard]] QRectF handicapCell(const QRectF &row) const;
    [[nodiscard]] QRectF seriesCell(const QRectF &row) const;

    [[nodiscard]] QRectF ballBox(SheetPosition position) const;
    [[nodiscard]] std::optional<int> lineAt(QPointF point) const;
    /// The box nearest to a point within a frame.
    [[nodiscard]] std::optional<SheetPosition> boxAt(QPointF point) const;

private:
    [[nodiscard]] qreal framesUnits() const;
    /// All that is left of the series.
    [[nodiscard]] qreal gameUnits() const;
    [[nodiscard]] int boxCount(int frame) const;
    [[nodiscard]] QRectF columns(const QRectF &row, qreal first, qreal count) const;

    Frames m_frames;
    qreal m_width;
    qreal m_band;
    bool m_hasHandicaps;
    bool m_hasSeries;
    BowlingGame m_blankGame;
    /// The width of one of the first nine frames.
    qreal m_unit;
    qreal m_height = 0;
    std::vector<QRectF> m_rows;
    std::vector<QRectF> m_teamBands;
};

} // namespace gamenight::bowling
