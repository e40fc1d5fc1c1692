#pragma once

#include "common/model/error.h"

#include <QCoreApplication>

namespace gamenight::dice {

/// A mistake in an expression, or a limit that it passes.
class DiceError : public Error
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::DiceError)

public:
    /// The position of a problem with the expression as a whole.
    static constexpr int nowhere = -1;

    DiceError(int position, const QString &reason);

    /// An index into the text, or `nowhere`.
    [[nodiscard]] int position() const { return m_position; }
    /// The message, then the line of `text` at fault with a caret under the place. For a terminal.
    [[nodiscard]] QString pointingAt(const QString &text) const;

    [[nodiscard]] static DiceError overflow(int position);
    [[nodiscard]] static DiceError tooManyDice(int position);
    [[nodiscard]] static DiceError neverEnds(int position);
    [[nodiscard]] static DiceError tooManyCalls(int depth);
    [[nodiscard]] static DiceError notSingle(int position);
    [[nodiscard]] static DiceError emptyPool(int position);

private:
    int m_position;
    QString m_reason;
};

} // namespace gamenight::dice
