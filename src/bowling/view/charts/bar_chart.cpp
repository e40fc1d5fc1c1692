#include "bowling/view/charts/bar_chart.h"

#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QPainter>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr qreal widestColumnInText = 11;

} // namespace

BarChart::BarChart(QWidget *parent)
    : PartedWidget(parent)
{
    // Every figure is written out, so there is nothing for the keyboard to reach.
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BarChart::setBars(std::vector<Bar> bars)
{
    m_bars = std::move(bars);
    update();
}

QSize BarChart::minimumSizeHint() const
{
    return QSize(10, 5) * fontMetrics().height();
}

PartedWidget::Part BarChart::part(int index) const
{
    const Bar &bar = m_bars.at(static_cast<size_t>(index));
    //: A bar of a chart: its label and its figure.
    const QString text = tr("%1: %2").arg(bar.label, locale().toString(bar.value));
    return {bar.note.isEmpty() ? text : text + ", "_L1 + bar.note, column(index).toRect()};
}

QRectF BarChart::column(int index) const
{
    const qreal each = std::min(static_cast<qreal>(width()) / partCount(),
                                std::max(widestColumnInText * fontMetrics().height(), height() / 2.0));
    return {(width() - each * partCount()) / 2 + each * index, 0, each, static_cast<qreal>(height())};
}

void BarChart::paintEvent(QPaintEvent *)
{
    const Colors own = colors(palette());
    QPainter painter(this);
    painter.setPen(own.mutedText);
    if (m_bars.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    // In a large chart the type grows with the bars.
    const qreal scale =
        std::clamp(std::min<qreal>(column(0).width(), height() / 2.0) / (fontMetrics().height() * 9), 1.0, 2.0);
    const QFont labelFont = scaledFont(font(), scale);
    const int text = QFontMetrics(labelFont).lineSpacing() + 2;
    const bool hasNotes = std::ranges::any_of(m_bars, [](const Bar &bar) { return !bar.note.isEmpty(); });
    const bool roomy = column(0).width() > text * 4 && height() > text * 6;
    const bool cramped = std::ranges::any_of(
        m_bars, [this](const Bar &bar) { return fontMetrics().horizontalAdvance(bar.label) > column(0).width() - 4; });
    const QFont figureFont = scaledFont(font(), roomy ? 1.5 * scale : 1, QFont::Bold);
    const int figureHeight = QFontMetrics(figureFont).height() + 4;
    const int base = height() - text * (hasNotes ? 2 : 1) - text / 4;
    const int highest = std::max(1, std::ranges::max(m_bars, {}, &Bar::value).value);

    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < partCount(); ++index) {
        const Bar &bar = m_bars[static_cast<size_t>(index)];
        const QRectF room = column(index);
        const auto write = [&](const QString &words, qreal top, const QFont &face, const QColor &color) {
            painter.setFont(face);
            painter.setPen(color);
            painter.drawText(QRectF(room.left(), top, room.width(), figureHeight), Qt::AlignHCenter | Qt::AlignTop,
                             painter.fontMetrics().elidedText(words, Qt::ElideRight, qRound(room.width()) - 2));
        };
        const qreal top = base - static_cast<qreal>(base - figureHeight) * bar.value / highest;
        const qreal inset = room.width() * (roomy ? 0.16 : 0.06);
        painter.save();
        painter.setClipRect(QRectF(0, 0, width(), base));
        painter.setPen(Qt::NoPen);
        painter.setBrush(bar.standsOut ? own.accent : own.trim);
        painter.drawRoundedRect(QRectF(QPointF(room.left() + inset, top), QPointF(room.right() - inset, height())), 4,
                                4);
        painter.restore();
        write(locale().toString(bar.value), top - figureHeight, figureFont, bar.value > 0 ? own.text : own.mutedText);
        write(cramped && !bar.shortLabel.isEmpty() ? bar.shortLabel : bar.label, base + text / 4.0, labelFont,
              own.text);
        write(bar.note, base + text * 1.25, labelFont, own.mutedText);
    }
    painter.fillRect(QRect(0, base, width(), 1), own.border);
}

} // namespace gamenight::bowling
