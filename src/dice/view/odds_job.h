#pragma once

#include "dice/model/chances.h"
#include "dice/model/dice_error.h"

#include <QFutureWatcher>

namespace gamenight::dice {

/// Counts the odds of one expression at a time, off the window's thread.
class OddsJob : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~OddsJob() override;

    /// Cancels the count under way, and starts this one. With nothing, it only forgets the last.
    void count(const std::optional<Expression> &expression);

    [[nodiscard]] bool isCounting() const { return m_watcher != nullptr; }
    /// Null until a count has succeeded.
    [[nodiscard]] std::shared_ptr<const Chances> chances() const { return m_outcome.chances; }
    [[nodiscard]] const std::optional<DiceError> &error() const { return m_outcome.error; }

signals:
    /// A count began or ended.
    void changed();

private:
    struct Outcome
    {
        std::shared_ptr<const Chances> chances;
        std::optional<DiceError> error;
    };

    void cancel();

    std::unique_ptr<QFutureWatcher<Outcome>> m_watcher;
    Outcome m_outcome;
};

} // namespace gamenight::dice
