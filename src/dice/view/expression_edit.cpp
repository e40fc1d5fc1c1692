#include "dice/view/expression_edit.h"

#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::dice {

ExpressionEdit::ExpressionEdit(QWidget *parent)
    : QLineEdit(parent)
{
    setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
}

void ExpressionEdit::setMistake(int position)
{
    m_mistake = position;
    update();
}

void ExpressionEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    if (m_mistake < 0) {
        return;
    }
    // The text may have scrolled, and only the cursor's place on screen is known.
    const QFontMetricsF metrics(font());
    const auto offsetOf = [&](int position) { return metrics.horizontalAdvance(text().left(position)); };
    const QRectF cursor = cursorRect();
    const qreal left = cursor.center().x() - offsetOf(cursorPosition()) + offsetOf(m_mistake);
    const qreal span = std::max(metrics.averageCharWidth(), offsetOf(m_mistake + 1) - offsetOf(m_mistake));
    QPainter(this).fillRect(QRectF(left, cursor.bottom() - 2, span, 3), colors(palette()).bad);
}

} // namespace gamenight::dice
