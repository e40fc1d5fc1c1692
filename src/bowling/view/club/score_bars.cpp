#include "bowling/view/club/score_bars.h"

#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QPainter>

#include <algorithm>

namespace gamenight::bowling {

ScoreBars::ScoreBars(QWidget *parent)
    : QWidget(parent)
{
    setObjectName(u"scoreBars"_s);
}

void ScoreBars::setScores(const QString &caption, const QList<int> &scores, qsizetype marked)
{
    m_caption = caption;
    m_scores = scores;
    m_marked = marked;
    QStringList spoken;
    for (const int score : scores) {
        spoken.append(QString::number(score));
    }
    setAccessibleName(caption);
    setAccessibleDescription(spoken.join(", "_L1));
    update();
}

void ScoreBars::paintEvent(QPaintEvent * /*event*/)
{
    constexpr qreal fewestBars = 3;
    constexpr qreal gapShare = 0.1;
    const Colors own = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(typeFont(Type::Caption));
    const qreal line = painter.fontMetrics().height() + space::tiny;
    const qreal tallest = height() - 2 * line;
    if (m_scores.isEmpty() || tallest < line) {
        return;
    }
    painter.setPen(own.mutedText);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, m_caption);

    const int best = std::max(1, std::ranges::max(m_scores));
    const auto count = static_cast<qreal>(m_scores.size());
    const qreal step = width() / std::max(fewestBars, count);
    qreal left = (width() - step * count) / 2;
    for (qsizetype index = 0; index < m_scores.size(); ++index, left += step) {
        const qreal tall = tallest * m_scores[index] / best;
        const QRectF bar(left + step * gapShare, height() - tall, step * (1 - 2 * gapShare), tall);
        painter.setPen(Qt::NoPen);
        painter.setBrush(index == m_marked ? own.accent : mixed(own.card, own.trim, 0.6F));
        painter.drawRoundedRect(bar, space::tiny, space::tiny);
        painter.setPen(own.text);
        painter.drawText(QRectF(left, bar.top() - line, step, line), Qt::AlignCenter, QString::number(m_scores[index]));
    }
}

} // namespace gamenight::bowling
