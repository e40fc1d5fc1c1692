#include "bowling/view/charts/time_chart.h"

#include "bowling/report/statistics_text.h"
#include "bowling/view/charts/date_ticks.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gamenight::bowling {

namespace {

constexpr int mostGridSteps = 5;
constexpr int chartInset = 10;

QColor dotColor(const QPalette &palette)
{
    return colors(palette).trim.darker(isDark(palette) ? 100 : 125);
}

} // namespace

TimeChart::TimeChart(Unit unit, QStringList lineNames, QString dotName, QWidget *parent)
    : PartedWidget(parent)
    , m_unit(unit)
    , m_lineNames(std::move(lineNames))
    , m_dotName(std::move(dotName))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void TimeChart::setPoints(std::vector<Point> points)
{
    m_points = std::move(points);
    m_current = partCount() - 1;
    const int ceiling = m_unit == Unit::Pins ? perfectScore : 100;
    double lowest = ceiling;
    double highest = 0;
    const auto include = [&](const std::optional<double> &value) {
        lowest = std::min(lowest, value.value_or(lowest));
        highest = std::max(highest, value.value_or(highest));
    };
    for (const Point &point : m_points) {
        include(point.dot);
        std::ranges::for_each(point.values, include);
    }
    for (const int step : {10, 20, 50, 100}) {
        m_step = step;
        m_low = std::max(0, static_cast<int>(std::ceil(lowest / step) - 1) * step);
        m_high = std::min(ceiling, (static_cast<int>(highest) / step + 1) * step);
        if (m_high - m_low <= step * mostGridSteps) {
            break;
        }
    }
    update();
}

QList<QPolygonF> TimeChart::stretches(int line) const
{
    QList<QPolygonF> found;
    bool joined = false;
    for (const Point &point : m_points) {
        const auto &value = point.values.at(static_cast<size_t>(line));
        if (value && (!joined || point.startsAnew)) {
            found.emplace_back();
        }
        if (value) {
            found.back() << QPointF(xOf(point.date), yOf(*value));
        }
        joined = value.has_value();
    }
    return found;
}

QSize TimeChart::minimumSizeHint() const
{
    return QSize(16, 8) * fontMetrics().height();
}

PartedWidget::Part TimeChart::part(int index) const
{
    const Point &point = m_points.at(static_cast<size_t>(index));
    return {point.description, QRectF(xOf(point.date) - 4, plot().top(), 8, plot().height()).toRect()};
}

void TimeChart::activatePart(int index)
{
    if (index < 0 || index >= partCount() || index == m_current) {
        return;
    }
    m_current = index;
    update();
    announceCurrentPart();
}

QRectF TimeChart::plot() const
{
    const int text = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance(axisLabel(100)) + chartInset, text * 2, -1,
                           -text * 5 / 2 - chartInset);
}

qreal TimeChart::xOf(QDate date) const
{
    const auto span = static_cast<qreal>(m_points.front().date.daysTo(m_points.back().date));
    const qreal share = span > 0 ? static_cast<qreal>(m_points.front().date.daysTo(date)) / span : 0.5;
    return plot().left() + chartInset + share * (plot().width() - 2 * chartInset);
}

qreal TimeChart::yOf(double value) const
{
    return plot().bottom() - (value - m_low) / (m_high - m_low) * plot().height();
}

QString TimeChart::axisLabel(int value) const
{
    return m_unit == Unit::Pins ? QString::number(value) : percentText({value, 100});
}

/// Lines differ by more than their colour.
QPen TimeChart::linePen(int line) const
{
    const Colors own = colors(palette());
    const std::array<QPen, 3> pens{QPen(own.accent, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                                   QPen(own.text, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                                   QPen(dotColor(palette()), 2.5, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin)};
    return pens.at(static_cast<size_t>(line));
}

void TimeChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(colors(palette()).mutedText);
    if (m_points.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop,
                     fontMetrics().elidedText(part(m_current).name, Qt::ElideRight, width()));
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    paintPoints(painter);
}

void TimeChart::paintLegend(QPainter &painter) const
{
    const int text = fontMetrics().height();
    QPointF at(plot().left(), height() - text / 2.0);
    const auto name = [&](const QString &words) {
        painter.setPen(colors(palette()).mutedText);
        painter.drawText(QRectF(at.x() + text * 1.5, height() - text, width(), text), Qt::AlignLeft, words);
        at.rx() += text * 3 + fontMetrics().horizontalAdvance(words);
    };
    for (int line = 0; line < m_lineNames.size(); ++line) {
        painter.setPen(linePen(line));
        painter.drawLine(at, at + QPointF(text, 0));
        name(m_lineNames.at(line));
    }
    if (!m_dotName.isEmpty()) {
        painter.setPen(QPen(dotColor(palette()), 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(at + QPointF(text * 0.8, 0));
        name(m_dotName);
    }
}

void TimeChart::paintAxes(QPainter &painter) const
{
    const QRectF area = plot();
    const int text = fontMetrics().height();
    const QColor rule = colors(palette()).border;
    const int step = area.height() * m_step / (m_high - m_low) < text ? 2 * m_step : m_step;
    for (int value = m_low; value <= m_high; value += step) {
        const qreal level = std::round(yOf(value));
        painter.fillRect(QRectF(area.left(), level, area.width(), 1), rule);
        painter.drawText(QRectF(0, level - text, area.left() - chartInset / 2.0, 2 * text),
                         Qt::AlignRight | Qt::AlignVCenter, axisLabel(value));
    }
    const int most = qRound(area.width()) / (text * 11 / 2);
    for (const DateTick &tick : dateTicks(m_points.front().date, m_points.back().date, most, locale())) {
        const qreal across = std::round(xOf(tick.date));
        const qreal half = fontMetrics().horizontalAdvance(tick.label) / 2.0 + 1;
        const qreal left = std::max(0.0, std::min(across - half, width() - 2 * half));
        painter.fillRect(QRectF(across, area.bottom(), 1, chartInset / 2.0), rule);
        painter.drawText(QRectF(left, area.bottom() + chartInset * 0.7, 2 * half, text), Qt::AlignCenter, tick.label);
    }
}

void TimeChart::paintPoints(QPainter &painter) const
{
    const Colors own = colors(palette());
    const Point &current = m_points.at(static_cast<size_t>(m_current));
    const qreal across = xOf(current.date);
    painter.setPen(hasFocus() ? QPen(own.accent, 1.5, Qt::DashLine) : QPen(own.border, 1));
    painter.drawLine(QPointF(across, plot().top()), QPointF(across, plot().bottom()));

    painter.setPen(
        QPen(dotColor(palette()), std::clamp(plot().width() / partCount(), 3.0, 7.0), Qt::SolidLine, Qt::RoundCap));
    for (const Point &point : m_points) {
        if (point.dot) {
            painter.drawPoint(QPointF(xOf(point.date), yOf(*point.dot)));
        }
    }
    for (int line = 0; line < m_lineNames.size(); ++line) {
        painter.setPen(linePen(line));
        for (const QPolygonF &stretch : stretches(line)) {
            painter.drawPolyline(stretch);
            painter.drawPoint(stretch.front());
        }
        if (const auto &value = current.values.at(static_cast<size_t>(line))) {
            painter.setPen(QPen(linePen(line).color(), 2));
            painter.setBrush(own.card);
            painter.drawEllipse(QPointF(across, yOf(*value)), 4.5, 4.5);
        }
    }
}

void TimeChart::mouseMoveEvent(QMouseEvent *event)
{
    const auto distance = [&](const Point &point) { return std::abs(xOf(point.date) - event->position().x()); };
    activatePart(static_cast<int>(std::ranges::min_element(m_points, {}, distance) - m_points.begin()));
}

void TimeChart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        activatePart(m_current + (event->key() == Qt::Key_Left ? -1 : 1));
    } else {
        event->ignore();
    }
}

} // namespace gamenight::bowling
