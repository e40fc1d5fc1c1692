#pragma once

#include "dice/model/dice_error.h"

#include <QLineEdit>

namespace gamenight {
class MessageLabel;
}

namespace gamenight::dice {

class TypedRoll;

/// A field for an expression, which underlines a mistake and explains it in a label. Every roll is a mistake while it
/// is half typed, so a screen reader hears of one only through announceMistake().
class ExpressionEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit ExpressionEdit(QWidget *parent = nullptr);

    /// To be called before any of the others.
    void setAnswerLabel(MessageLabel *label) { m_answer = label; }

    /// Takes the place of any other text, as an edit that can be undone and that sends no signal.
    void showText(const QString &text);

    void showNote(const QString &note);
    void showMistake(const QString &message, int position = DiceError::nowhere);
    /// With a hint, if the roll is in the other notation.
    void showError(const DiceError &error, const TypedRoll &roll);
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
