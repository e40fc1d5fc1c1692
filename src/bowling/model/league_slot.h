#pragma once

#include <QtGlobal>

namespace gamenight::bowling {

/// Where a game counts in a league. With no league, it is a practice game.
struct LeagueSlot
{
    qint64 league = 0;
    /// Counts from 1; the team and the position count from 0.
    int week = 0;
    int team = 0;
    int position = 0;

    bool operator==(const LeagueSlot &) const = default;
};

} // namespace gamenight::bowling
