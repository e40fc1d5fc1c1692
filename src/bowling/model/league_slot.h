#pragma once

#include <QtGlobal>

namespace gamenight::bowling {

/// Where a game counts in a league. With no league, it is a practice game.
struct LeagueSlot
{
    qint64 league = 0;
    /// From 1, as everywhere.
    int week = 0;
    /// The league's id for it.
    int team = 0;
    /// From 0.
    int position = 0;

    bool operator==(const LeagueSlot &) const = default;
};

} // namespace gamenight::bowling
