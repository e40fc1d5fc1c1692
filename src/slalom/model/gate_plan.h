#pragma once

#include "slalom/model/level.h"

namespace gamenight::slalom {

/// Far enough for the first flags to rise from below the field.
constexpr int firstGateDepth = sightAhead + 70;
constexpr Span gateCentres = {95, fieldWidth - 95};

/// Where a gate is meant to stand, in pixels, and what lies on the way to it.
struct GatePlan
{
    enum Extra { Plain = 0, Alley = 1, Snowball = 2, SnowballInAlley = Alley | Snowball };

    /// Below the gate before.
    int drop = 0;
    int centre = 0;
    Extra extras = Plain;

    [[nodiscard]] bool has(Extra extra) const { return (extras & extra) != 0; }
};

} // namespace gamenight::slalom
