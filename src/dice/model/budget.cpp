#include "dice/model/budget.h"

#include "dice/model/dice_error.h"

#include <algorithm>
#include <cmath>

namespace gamenight::dice {

Budget::Budget(double steps, std::function<bool()> isCancelled)
    : m_limit(steps)
    , m_isCancelled(std::move(isCancelled))
{
}

void Budget::spend(double steps)
{
    m_spent += steps;
    if (m_spent > m_limit) {
        throw DiceError(DiceError::nowhere,
                        tr("This is too much work: it passes the limit. Try fewer dice, or dice with fewer sides."));
    }
    if (m_spent >= m_nextCheck) {
        constexpr double stepsBetweenChecks = 1e5;
        m_nextCheck = m_spent + stepsBetweenChecks;
        checkCancelled();
    }
}

void Budget::spendOnProducts(double count, double words, double otherWords)
{
    spend(count * productSteps(words, otherWords));
}

void Budget::spendOnTable(double outcomes, double wordsEach)
{
    constexpr double stepsPerOutcome = 110;
    constexpr double stepsPerWord = 16;
    checkOutcomes(outcomes);
    spend(outcomes * (stepsPerOutcome + stepsPerWord * wordsEach));
}

void Budget::checkOutcomes(double outcomes)
{
    if (outcomes > limits::outcomes) {
        throw DiceError(DiceError::nowhere,
                        tr("There are too many possible results to count: the limit is %L1.").arg(limits::outcomes));
    }
}

void Budget::checkCancelled() const
{
    if (m_isCancelled && m_isCancelled()) {
        throw Cancelled();
    }
}

double Budget::productSteps(double words, double otherWords)
{
    // GMP multiplies word by word at first, then by Toom's splitting, and at last by a transform of nearly linear cost.
    constexpr double call = 12;
    constexpr double splitting = 5;
    constexpr double transform = 450;
    const double shorter = std::min(words, otherWords);
    return call + std::max(words, otherWords) * std::min({shorter, splitting * std::sqrt(shorter), transform});
}

} // namespace gamenight::dice
