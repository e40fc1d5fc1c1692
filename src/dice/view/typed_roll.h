#pragma once

#include "common/model/job.h"
#include "dice/model/chances.h"
#include "dice/model/dice_error.h"

namespace gamenight::dice {

/// A typed roll: what it means or what is wrong with it, and its odds, which are counted off the window's thread.
class TypedRoll : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Gives up the count under way, and starts that of this text. False, and no change, if it is the same.
    bool read(const QString &text, Notation notation);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] Notation notation() const { return m_notation; }
    /// Nothing if the text is blank or cannot be read.
    [[nodiscard]] const std::optional<Expression> &expression() const { return m_expression; }
    /// Found by reading it, or else by counting its odds.
    [[nodiscard]] const std::optional<DiceError> &error() const { return m_outcome.error; }
    [[nodiscard]] bool isInOtherNotation() const { return m_inOtherNotation; }

    [[nodiscard]] bool isCounting() const { return m_job.isRunning(); }
    /// Null until a count has succeeded.
    [[nodiscard]] std::shared_ptr<const Chances> chances() const { return m_outcome.chances; }

signals:
    void counted();

private:
    struct Outcome
    {
        std::shared_ptr<const Chances> chances;
        std::optional<DiceError> error;
    };

    void count(const Expression &expression);

    QString m_text;
    Notation m_notation = Notation::Table;
    std::optional<Expression> m_expression;
    bool m_inOtherNotation = false;
    Outcome m_outcome;
    Job m_job;
};

} // namespace gamenight::dice
