#pragma once

#include "bowling/model/league/league_plan.h"

namespace gamenight::bowling {

/// A usual kind of league, for the set-up to start from.
struct LeaguePreset
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeaguePreset)

public:
    QString title;
    QString summary;
    int teams = 4;
    int teamSize = 3;
    int games = 3;
    int rounds = 1;
    /// Above one, each part ends on a position round and their winners meet in a roll-off.
    int parts = 1;
    LeagueRules rules = {};

    [[nodiscard]] static QList<LeaguePreset> all();
    /// Names that were typed stay.
    void applyTo(LeaguePlan &plan) const;
};

/// Enough weeks for every part to hold whole rounds and its position round, in a season of the usual length.
[[nodiscard]] int suggestedWeeks(int teams, int rounds, int parts, bool positionRounds);

} // namespace gamenight::bowling
