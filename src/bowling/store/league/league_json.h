#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

/// A league without its name and its games, which have their own columns and rows. Bowlers appear as numbers, from 1,
/// so that renaming or merging them in the club needs no change here.
struct LeagueDefinition
{
    QByteArray json;
    /// The first is number 1.
    QStringList bowlers;

    bool operator==(const LeagueDefinition &) const = default;
};

[[nodiscard]] LeagueDefinition toDefinition(const League &league);
/// Throws Error if the definition is damaged, or comes from a newer version.
[[nodiscard]] League fromDefinition(const QString &name, const LeagueDefinition &definition);

} // namespace gamenight::bowling
