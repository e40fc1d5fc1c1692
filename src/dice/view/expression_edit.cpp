#include "dice/view/expression_edit.h"

#include "common/view/announcement.h"
#include "common/view/message_label.h"
#include "common/view/theme.h"
#include "dice/view/typed_roll.h"

#include <QPainter>

namespace gamenight::dice {

ExpressionEdit::ExpressionEdit(QWidget *parent)
    : QLineEdit(parent)
{
    setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
}

void ExpressionEdit::showText(const QString &text)
{
    if (text != this->text()) {
        const QSignalBlocker blocker(this);
        selectAll();
        insert(text);
    }
}

void ExpressionEdit::showError(const DiceError &error, const TypedRoll &roll)
{
    QStringList sentences = {error.message()};
    if (roll.isInOtherNotation()) {
        sentences << (roll.notation() == Notation::Troll ? tr("This looks like table notation: choose Table above.")
                                                         : tr("This looks like Troll: choose Troll above."));
    }
    showMistake(sentences.join(u' '), error.position());
}

void ExpressionEdit::showNote(const QString &note)
{
    m_answer->showNote(note);
    setAccessibleDescription(m_answer->text());
    m_mistake = DiceError::nowhere;
    update();
}

void ExpressionEdit::showMistake(const QString &message, int position)
{
    m_answer->showProblemQuietly(message);
    // A description that changes would be read out.
    if (!accessibleDescription().isEmpty()) {
        setAccessibleDescription({});
    }
    m_mistake = position;
    update();
}

void ExpressionEdit::announceMistake()
{
    if (m_answer->foregroundRole() == badTextRole) {
        announce(this, m_answer->text());
    }
}

void ExpressionEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    if (m_mistake == DiceError::nowhere) {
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
