#pragma once

#include "character/model/play/influences.h"
#include "character/model/play/shaper.h"

#include <span>

namespace gamenight::character {

struct InfluenceRule
{
    const char *id;
    InfluenceKind kind;
    /// Null for a feature or a spell, which the rules name.
    const char *name;
    /// %1 is the feature's amount.
    const char *summary;
    void (*apply)(Shaper &);
};

/// In the order in which they apply: what sets a number, then what adds to it, then what takes it away.
[[nodiscard]] std::span<const InfluenceRule> influenceRules();

} // namespace gamenight::character
