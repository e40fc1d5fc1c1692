#pragma once

#include "character/model/play/influences.h"
#include "character/model/play/shaper.h"

#include <span>

namespace gamenight::character {

struct InfluenceRule
{
    const char *id;
    InfluenceKind kind;
    /// Null where the rules name it, as they do a feature or a spell.
    const char *name;
    /// %1 is the feature's amount.
    const char *summary;
    void (*apply)(Shaper &);
    /// How many turns it lasts. 0 for a spell, which has its duration, and for what only a rest or the player ends.
    int turns = 0;
};

/// In the order in which they apply: what sets a number, then what adds to it, then what takes it away.
[[nodiscard]] std::span<const InfluenceRule> influenceRules();

/// Null for an id that is no influence.
[[nodiscard]] const InfluenceRule *influenceRule(const QString &id);

} // namespace gamenight::character
