#pragma once

#include "bowling/model/league/season.h"

namespace gamenight::bowling {

/// The difference that one edit made, so that it can be undone without undoing what was entered elsewhere since.
class LeagueChange
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueChange)

public:
    LeagueChange(League before, League after);

    [[nodiscard]] LeagueChange reversed() const { return {m_after, m_before}; }
    /// Changes only the games and matches that are still as they were before. Throws Error if it changes the set-up,
    /// and that has been changed otherwise since.
    void applyTo(League &league) const;

private:
    League m_before;
    League m_after;
};

/// A match that had its result, and now has another.
struct ChangedResult
{
    int week = 1;
    Match match = {};
    /// The points of its sides.
    QList<double> before = {};
    QList<double> after = {};
};

/// In the weeks that both count.
[[nodiscard]] QList<ChangedResult> changedResults(const Season &before, const Season &after);

} // namespace gamenight::bowling
