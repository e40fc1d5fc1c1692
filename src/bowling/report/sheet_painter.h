#pragma once

#include "bowling/model/evening.h"
#include "bowling/model/sheet_cursor.h"
#include "bowling/report/lane_art.h"
#include "bowling/report/sheet_layout.h"

#include <QColor>
#include <QFont>

class QPainter;

namespace gamenight::bowling {

struct SheetInk
{
    QColor paper;
    QColor tint;
    QColor rule;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor bad;
    /// The frame numbers stand on its boards, if there is one.
    std::optional<LaneInk> lane = std::nullopt;
};

/// What a sheet shows on a screen and not on paper.
struct SheetHighlights
{
    Cursor cursor;
    Cursor hovered;
    bool focused = false;
    /// Shows that names and totals can be clicked.
    bool editable = false;
};

/// Paints a sheet. Type is sized from the cells, so the same drawing serves a window, a wall and a page.
class SheetPainter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::SheetPainter)

public:
    /// Without highlights, the sheet is for paper: nothing is said of turns or of the best score still possible.
    SheetPainter(QPainter &painter, const Sheet &sheet, const Evening &evening, const SheetLayout &layout,
                 const SheetInk &ink, std::optional<SheetHighlights> highlights = std::nullopt);

    void paint();

    /// The part of a name's cell that opens the line's menu.
    [[nodiscard]] static QRectF menuButton(const QRectF &nameCell);

private:
    void paintHeader();
    void paintTeam(const QRectF &band, int team);
    void paintLine(int line);
    void paintName(int line);
    void paintWrapped(const QRectF &room, const QString &name, qreal size, const QColor &color);
    void paintFrame(int line, int frame, const std::optional<int> &total);
    void paintBall(SheetPosition position);
    void paintTotals(int line);
    void paintSeries(int line);
    void paintFigure(const QRectF &cell, const QString &figure, const QString &note, const QColor &color);
    void paintRule(QPointF from, QPointF to, const QColor &color);
    /// The size is in pixels. Text too wide for its room is made smaller, and then cut short.
    void paintText(const QRectF &room, const QString &text, qreal size, QFont::Weight weight, const QColor &color,
                   Qt::Alignment alignment = Qt::AlignHCenter);
    [[nodiscard]] LineHistory historyOf(int line) const { return m_evening.lines.value(m_sheet.line(line).id); }
    [[nodiscard]] bool isCurrent(int line) const;
    [[nodiscard]] bool hasWon(int side) const;

    QPainter &m_painter;
    const Sheet &m_sheet;
    const Evening &m_evening;
    const SheetLayout &m_layout;
    SheetInk m_ink;
    bool m_onScreen;
    SheetHighlights m_highlights;
    QFont m_font;
    std::vector<int> m_winners;
    /// The size of a running total, from which the other sizes follow.
    qreal m_typeSize;
};

} // namespace gamenight::bowling
