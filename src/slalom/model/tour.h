#pragma once

#include "slalom/model/gate_plan.h"

namespace gamenight::slalom {

constexpr int tourLength = 16;

/// A course set by hand, to teach one thing.
struct Stage
{
    Level level = Level::Green;
    const char *sourceName = "";
    const char *sourceLesson = "";
    std::array<GatePlan, gatesPerRun> gates;

    // Translated.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString lesson() const;
};

/// From 0, four to a level. The gates are part of the published rules.
[[nodiscard]] const Stage &tourStage(int number);

} // namespace gamenight::slalom
