#include "bowling/view/statistics/average_chart.h"

#include "bowling/report/date_text.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gamenight::bowling {

namespace {

constexpr int mostGridSteps = 5;
constexpr int chartInset = 8;

} // namespace

AverageChart::AverageChart(QWidget *parent)
    : PartedWidget(parent)
{
    setObjectName(u"averageChart"_s);
    setAccessibleName(tr("Average over time"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void AverageChart::setPoints(std::vector<AveragePoint> points)
{
    m_points = std::move(points);
    m_current = partCount() - 1;
    if (!m_points.empty()) {
        // A running average always lies between the lowest and the highest night.
        const auto [lowest, highest] = std::ranges::minmax(m_points, {}, &AveragePoint::average);
        for (const int step : {5, 10, 20, 50, 100}) {
            m_step = step;
            m_low = std::max(0, static_cast<int>(std::ceil(lowest.average / step) - 1) * step);
            m_high = std::min(perfectScore, (static_cast<int>(highest.average) / step + 1) * step);
            if (m_high - m_low <= step * mostGridSteps) {
                break;
            }
        }
    }
    update();
}

QSize AverageChart::minimumSizeHint() const
{
    // Wide enough for the caption to take two lines.
    return QSize(16, 10) * fontMetrics().height();
}

PartedWidget::Part AverageChart::part(int index) const
{
    const AveragePoint &point = m_points.at(static_cast<size_t>(index));
    const QString text = tr("%1: %2 over %n game(s); average so far %3", nullptr, point.games)
                             .arg(dateText(point.date), QString::number(static_cast<int>(point.average)),
                                  QString::number(static_cast<int>(point.runningAverage)));
    return {text, QRect(QPointF(xOf(point.date), yOf(point.average)).toPoint(), QSize(1, 1)).adjusted(-4, -4, 4, 4)};
}

void AverageChart::activatePart(int index)
{
    if (index < 0 || index >= partCount() || index == m_current) {
        return;
    }
    m_current = index;
    update();
    announceCurrentPart();
}

QRectF AverageChart::plot() const
{
    const int text = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance(u"300"_s) + chartInset, text * 3, -1, -text - chartInset);
}

qreal AverageChart::xOf(QDate date) const
{
    const auto span = static_cast<qreal>(m_points.front().date.daysTo(m_points.back().date));
    const qreal share = span > 0 ? static_cast<qreal>(m_points.front().date.daysTo(date)) / span : 0.5;
    return plot().left() + chartInset + share * (plot().width() - 2 * chartInset);
}

qreal AverageChart::yOf(double score) const
{
    return plot().bottom() - (score - m_low) / (m_high - m_low) * plot().height();
}

void AverageChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(colors(palette()).mutedText);
    if (m_points.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("None of these games has a date."));
        return;
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap, part(m_current).name);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPoints(painter);
}

void AverageChart::paintAxes(QPainter &painter) const
{
    const QRectF area = plot();
    const int text = fontMetrics().height();
    for (int score = m_low; score <= m_high; score += m_step) {
        const qreal y = std::round(yOf(score));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), colors(palette()).border);
        painter.drawText(QRectF(0, y - text, area.left() - chartInset / 2.0, 2 * text),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(score));
    }
    const QRectF below(area.left(), height() - text, area.width(), text);
    painter.drawText(below, m_points.size() > 1 ? Qt::AlignLeft : Qt::AlignHCenter, dateText(m_points.front().date));
    if (m_points.size() > 1) {
        painter.drawText(below, Qt::AlignRight, dateText(m_points.back().date));
    }
}

void AverageChart::paintPoints(QPainter &painter) const
{
    const Colors own = colors(palette());
    QPolygonF running;
    painter.setPen(Qt::NoPen);
    painter.setBrush(own.mutedText);
    for (const AveragePoint &point : m_points) {
        painter.drawEllipse(QPointF(xOf(point.date), yOf(point.average)), 2.5, 2.5);
        running << QPointF(xOf(point.date), yOf(point.runningAverage));
    }
    painter.setPen(QPen(own.accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(running);

    const QPointF night(running.at(m_current).x(), yOf(m_points.at(static_cast<size_t>(m_current)).average));
    painter.setBrush(own.accent);
    painter.drawEllipse(running.at(m_current), 2.5, 2.5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hasFocus() ? QPen(own.accent, 2.5) : QPen(own.mutedText, 1));
    painter.drawEllipse(night, 6, 6);
}

void AverageChart::mouseMoveEvent(QMouseEvent *event)
{
    const auto distance = [&](const AveragePoint &point) { return std::abs(xOf(point.date) - event->position().x()); };
    activatePart(static_cast<int>(std::ranges::min_element(m_points, {}, distance) - m_points.begin()));
}

void AverageChart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        activatePart(m_current + (event->key() == Qt::Key_Left ? -1 : 1));
    } else {
        event->ignore();
    }
}

} // namespace gamenight::bowling
