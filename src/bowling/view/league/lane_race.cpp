#include "bowling/view/league/lane_race.h"

#include "bowling/report/lane_art.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// In heights of a line of text.
constexpr int thickestLane = 12;

/// The ball, with a streak of its colour behind it.
void paintRoll(QPainter &painter, const QRectF &track, const LaneRace::Lane &lane)
{
    const qreal radius = std::min(track.height() * 0.38, track.width() / 8);
    const qreal way = (track.width() - 2 * radius) * std::clamp(lane.share, 0.0, 1.0);
    const QPointF centre(track.left() + radius + way, track.center().y());
    QColor faint = lane.ball;
    faint.setAlphaF(0.12F);
    QColor strong = lane.ball;
    strong.setAlphaF(0.75F);
    QLinearGradient streak(track.left(), 0, centre.x(), 0);
    streak.setStops({{0, faint}, {1, strong}});
    painter.fillRect(QRectF(track.left(), centre.y() - radius * 0.55, way + radius, radius * 1.1), streak);
    paintBowlingBall(painter, centre, radius, way, lane.ball);
}

} // namespace

LaneRace::LaneRace(QWidget *parent)
    : PartedWidget(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LaneRace::setLanes(QList<Lane> lanes)
{
    if (std::exchange(m_lanes, std::move(lanes)).size() != m_lanes.size()) {
        updateGeometry();
    }
    update();
}

int LaneRace::thinnestLane() const
{
    return fontMetrics().height() * 7 / 4;
}

QSize LaneRace::minimumSizeHint() const
{
    return {14 * fontMetrics().height(), std::max(3, static_cast<int>(m_lanes.size())) * thinnestLane()};
}

int LaneRace::partCount() const
{
    return std::min(static_cast<int>(m_lanes.size()), height() / thinnestLane());
}

PartedWidget::Part LaneRace::part(int index) const
{
    return {u"%1 %2"_s.arg(m_lanes.at(index).name, m_lanes.at(index).figure), laneRect(index).toRect()};
}

QRectF LaneRace::laneRect(int index) const
{
    const int step = std::min(height() / std::max(1, partCount()), thickestLane * fontMetrics().height());
    const int gap = std::clamp(step / 8, 2, space::small);
    return QRect(0, (height() - step * partCount() + gap) / 2 + step * index, width(), step - gap);
}

void LaneRace::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal room = std::min(laneRect(0).height() / 2.6, width() / 28.0) / fontMetrics().height();
    painter.setFont(scaledFont(font(), std::clamp(room, 1.0, 2.0), QFont::Bold));
    Widths widths;
    for (const Lane &lane : std::as_const(m_lanes)) {
        widths.name = std::max<qreal>(widths.name, painter.fontMetrics().horizontalAdvance(lane.name) + 2);
        widths.figure = std::max<qreal>(widths.figure, painter.fontMetrics().horizontalAdvance(lane.figure));
    }
    widths.name = std::min(widths.name, width() * 0.4);
    for (int index = 0; index < partCount(); ++index) {
        paintLane(painter, m_lanes.at(index), laneRect(index), widths);
    }
}

void LaneRace::paintLane(QPainter &painter, const Lane &lane, const QRectF &room, Widths widths) const
{
    const LaneInk ink = laneInk(isDark(palette()));
    const qreal pin = std::min(room.height() * 0.8, room.width() / 10);
    const qreal pit = room.right() - widths.figure - 2 * space::small;
    const QRectF name(room.left() + space::small, room.top(), widths.name, room.height());
    const QRectF track(QPointF(name.right() + space::small, room.top()), QPointF(pit - pin * 0.95, room.bottom()));

    QPainterPath boards;
    boards.addRoundedRect(room, space::controlRadius, space::controlRadius);
    painter.fillPath(boards, ink.maple);
    paintBoards(painter, QRectF(track.topLeft(), QPointF(pit, room.bottom())), ink, 7);
    QPainterPath end;
    end.addRect(QRectF(QPointF(pit, room.top()), room.bottomRight()));
    painter.fillPath(boards & end, ink.walnut);
    painter.fillRect(QRectF(track.left() - 1, room.top(), 1, room.height()), ink.walnut);

    const QPointF foot(pit - pin * 0.48, room.center().y() + pin / 2);
    paintPin(painter, foot + QPointF(-0.24, -0.07) * pin, pin * 0.88);
    paintPin(painter, foot + QPointF(0.24, -0.07) * pin, pin * 0.88);
    paintPin(painter, foot, pin);
    paintRoll(painter, track, lane);

    painter.setPen(ink.text);
    painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(lane.name, Qt::ElideMiddle, qRound(name.width())));
    painter.setPen(Qt::white);
    painter.drawText(room.adjusted(0, 0, -space::small, 0), Qt::AlignVCenter | Qt::AlignRight, lane.figure);
}

} // namespace gamenight::bowling
