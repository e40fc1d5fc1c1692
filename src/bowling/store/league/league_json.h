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

/// For an export: the league's size and the rules that are not the default, as "team_size=2 games=3 handicap_base=200".
[[nodiscard]] QString toRulesText(const LeagueSetup &league);
/// Changes what the text names. Throws Error for a word that is no rule, or a value that the rule cannot have.
void applyRulesText(const QString &text, LeagueSetup &league);

} // namespace gamenight::bowling
