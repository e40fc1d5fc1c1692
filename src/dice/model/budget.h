#pragma once

#include "dice/model/dice_limits.h"

#include <QCoreApplication>

#include <exception>
#include <functional>

namespace gamenight::dice {

/// Thrown out of a count that is no longer wanted.
class Cancelled : public std::exception
{
};

/// Bounds time and memory without a clock, so that an expression is accepted or refused alike on every machine.
/// A step is about a nanosecond of an optimised build, and a byte of memory costs two. Work is paid for before it is
/// done, so most refusals are immediate.
class Budget
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::Budget)

public:
    explicit Budget(double steps = limits::work, std::function<bool()> isCancelled = {});

    /// Throws DiceError once the steps run out, and Cancelled if asked to stop.
    void spend(double steps);
    /// Pays for multiplications of numbers of these sizes, in machine words.
    void spendOnProducts(double count, double words, double otherWords);
    /// Pays for the memory of a table of outcomes.
    void spendOnTable(double outcomes, double wordsEach);
    /// Throws DiceError if one table may not hold so many.
    static void checkOutcomes(double outcomes);
    /// For a long loop that is already paid for.
    void checkCancelled() const;

    [[nodiscard]] double spent() const { return m_spent; }
    [[nodiscard]] static double productSteps(double words, double otherWords);

private:
    double m_limit;
    double m_spent = 0;
    double m_nextCheck = 0;
    std::function<bool()> m_isCancelled;
};

} // namespace gamenight::dice
