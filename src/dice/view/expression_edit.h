#pragma once

#include "dice/model/dice_error.h"
#include "dice/model/expression.h"

#include <QLineEdit>

namespace gamenight {
class MessageLabel;
}

namespace gamenight::dice {

/// A field for an expression, which underlines a mistake and explains it in a label. Every roll is a mistake while it
/// is half typed, so a screen reader hears of one only through announceMistake().
class ExpressionEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit ExpressionEdit(QWidget *parent = nullptr);

    /// To be called before any of the others.
    void setAnswerLabel(MessageLabel *label) { m_answer = label; }

    /// Nothing if the text is blank or mistaken. The label is left with the mistake, or empty.
    std::optional<Expression> read(Notation notation);
    /// Takes the place of the text as an edit that can be undone.
    void replaceText(const QString &text);

    void showNote(const QString &note);
    void showMistake(const QString &message, int position = DiceError::nowhere);
    /// Does nothing if none is shown.
    void announceMistake();
    /// An index into the text, or DiceError::nowhere.
    [[nodiscard]] int mistake() const { return m_mistake; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    MessageLabel *m_answer = nullptr;
    int m_mistake = DiceError::nowhere;
};

} // namespace gamenight::dice
