#include "dice/view/odds_chart.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/theme.h"
#include "dice/model/wording.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace gamenight::dice {
namespace {

constexpr int chartPadding = 6;

qint64 likeliestValue(const Chances &chances)
{
    // Among equals, the one nearest the middle says most when read as "at least".
    const auto rank = [](const Chances::Outcome &one) {
        return std::pair(one.luck.same, -std::abs(one.luck.lower - one.luck.higher));
    };
    return std::ranges::max_element(chances.outcomes, {}, rank)->value;
}

/// The nearest result above or below, or the value itself if there is none.
qint64 neighbourOf(qint64 value, const Chances &chances, bool above)
{
    const auto next =
        std::ranges::lower_bound(chances.outcomes, above ? value + 1 : value, {}, &Chances::Outcome::value);
    if (above) {
        return next == chances.outcomes.end() ? value : next->value;
    }
    return next == chances.outcomes.begin() ? value : std::prev(next)->value;
}

} // namespace

OddsChart::OddsChart(QWidget *parent)
    : SpokenWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void OddsChart::setChances(std::shared_ptr<const Chances> first, std::shared_ptr<const Chances> second)
{
    if (first && first != m_first) {
        m_picked = likeliestValue(*first);
    }
    m_first = std::move(first);
    m_second = m_first && second && m_first->areNumbers() && second->areNumbers() ? std::move(second) : nullptr;
    refresh();
}

void OddsChart::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    refresh();
}

void OddsChart::setReading(Reading reading)
{
    m_reading = reading;
    refresh();
}

void OddsChart::pick(qint64 value)
{
    if (std::exchange(m_picked, value) != value) {
        refresh();
    }
}

QString OddsChart::readout() const
{
    if (!m_first) {
        return m_placeholder;
    }
    constexpr qsizetype mostNumbers = 8;
    const auto chanceIn = [this](const Chances &chances) {
        return percentText(shareOf(chances.luckOf(m_picked), reading()), locale());
    };
    const QString result =
        resultText(m_first->areNumbers() ? Pool{m_picked} : m_first->pools[static_cast<std::size_t>(m_picked)],
                   locale(), mostNumbers);
    //: The chances of one result in two rolls that are compared.
    const QString chance =
        m_second ? tr("%1 against %2").arg(chanceIn(*m_first), chanceIn(*m_second)) : chanceIn(*m_first);
    switch (reading()) {
    case Reading::AtLeast:
        return tr("At least %1: %2").arg(result, chance);
    case Reading::AtMost:
        return tr("At most %1: %2").arg(result, chance);
    default:
        return tr("Exactly %1: %2").arg(result, chance);
    }
}

QSize OddsChart::sizeHint() const
{
    constexpr int lines = 5;
    return {lines * fontMetrics().height(), lines * fontMetrics().height() + 2 * chartPadding};
}

void OddsChart::paintEvent(QPaintEvent * /*event*/)
{
    const Colors theme = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(&painter, rect(), theme.card, hasFocus() ? theme.accent : theme.border, hasFocus() ? 2 : 1, chartPadding);

    const QRect inner = rect().adjusted(chartPadding, chartPadding / 2, -chartPadding, -chartPadding / 2);
    if (!m_first) {
        painter.setPen(theme.mutedText);
        painter.drawText(inner, Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    painter.setPen(theme.text);
    painter.drawText(inner, Qt::AlignHCenter | Qt::AlignTop,
                     fontMetrics().elidedText(readout(), Qt::ElideMiddle, inner.width()));
    const ChartAxis columns = axis();
    paintSeries(painter, columns);
    if (m_first->areNumbers()) {
        paintTicks(painter, columns);
    }
}

void OddsChart::paintSeries(QPainter &painter, const ChartAxis &columns) const
{
    const Colors theme = colors(palette());
    const std::vector<double> bars = heights(columns, *m_first);
    const std::vector<double> line = m_second ? heights(columns, *m_second) : std::vector<double>();
    const double tallest = std::max(std::ranges::max(bars), line.empty() ? 0 : std::ranges::max(line));
    const QRectF area = plot();
    const qreal pitch = area.width() / columns.columns();
    const qreal gap = pitch >= chartPadding ? pitch / chartPadding : 0;
    const auto topOf = [&](std::size_t column, double share) {
        const qreal rise = share > 0 ? std::max(1.0, area.height() * share / tallest) : 0;
        return QPointF(area.left() + (static_cast<qreal>(column) + 0.5) * pitch, area.bottom() - rise);
    };

    QColor faint = theme.accent;
    faint.setAlphaF(0.45F);
    const auto picked = static_cast<std::size_t>(columns.columnOf(m_picked));
    // Bars that touch would show seams if they were smoothed.
    painter.setRenderHint(QPainter::Antialiasing, gap > 0);
    for (std::size_t column = 0; column < bars.size(); ++column) {
        const QPointF top = topOf(column, bars[column]);
        const QRectF bar(top.x() - (pitch - gap) / 2, top.y(), pitch - gap, area.bottom() - top.y());
        if (column == picked) {
            painter.fillRect(QRectF(bar.left(), area.top(), bar.width(), area.height()), theme.tint);
        }
        painter.fillRect(bar, column == picked ? theme.accent : faint);
    }

    QPolygonF points;
    for (std::size_t column = 0; column < line.size(); ++column) {
        if (line[column] > 0) {
            points << topOf(column, line[column]);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.warning, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    if (gap > 0 || points.size() == 1) {
        painter.setPen(QPen(theme.warning, chartPadding - 1, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(points);
    }
}

void OddsChart::paintTicks(QPainter &painter, const ChartAxis &columns) const
{
    const QRectF area = plot();
    const auto widthOf = [this](qint64 value) {
        return fontMetrics().horizontalAdvance(resultText({value}, locale()));
    };
    const int room = std::max(widthOf(columns.lowest()), widthOf(columns.highest())) + 2 * chartPadding;
    painter.setPen(colors(palette()).mutedText);
    for (const qint64 value : columns.ticks(static_cast<int>(area.width()) / room)) {
        const qreal centre = area.left() + (columns.columnOf(value) + 0.5) * area.width() / columns.columns();
        const qreal left =
            std::max<qreal>(2, std::min<qreal>(centre - widthOf(value) / 2.0, width() - 2 - widthOf(value)));
        painter.drawText(QPointF(left, area.bottom() + fontMetrics().ascent() + 1), resultText({value}, locale()));
    }
}

void OddsChart::mouseMoveEvent(QMouseEvent *event)
{
    if (m_first) {
        const ChartAxis columns = axis();
        const qreal along = (event->position().x() - plot().left()) / plot().width();
        pick(columns.valueOf(std::clamp(static_cast<int>(along * columns.columns()), 0, columns.columns() - 1),
                             *m_first));
    }
}

void OddsChart::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void OddsChart::keyPressEvent(QKeyEvent *event)
{
    const int key = m_first ? event->key() : Qt::Key_unknown;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const bool above = key == Qt::Key_Right;
        const qint64 own = neighbourOf(m_picked, *m_first, above);
        const qint64 other = m_second ? neighbourOf(m_picked, *m_second, above) : m_picked;
        const bool otherIsNearer = other != m_picked && std::abs(other - m_picked) < std::abs(own - m_picked);
        pick(own == m_picked || otherIsNearer ? other : own);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        pick(key == Qt::Key_Home ? axis().lowest() : axis().highest());
    } else {
        SpokenWidget::keyPressEvent(event);
    }
}

Reading OddsChart::reading() const
{
    return m_first->areNumbers() ? m_reading : Reading::Exactly;
}

QRectF OddsChart::plot() const
{
    const int text = fontMetrics().height();
    return QRectF(rect()).adjusted(chartPadding, text + chartPadding, -chartPadding, -text - chartPadding / 2.0);
}

ChartAxis OddsChart::axis() const
{
    return {*m_first, m_second.get(), static_cast<int>(plot().width())};
}

std::vector<double> OddsChart::heights(const ChartAxis &columns, const Chances &chances) const
{
    std::vector<double> shares(static_cast<std::size_t>(columns.columns()));
    for (int column = 0; column < columns.columns(); ++column) {
        shares[static_cast<std::size_t>(column)] = shareOf(chances.luckOf(columns.valueOf(column, chances)), reading());
    }
    return shares;
}

void OddsChart::refresh()
{
    setSpokenValue(readout());
    update();
}

} // namespace gamenight::dice
