#pragma once

#include "character/model/engine/calculator.h"

namespace gamenight::character {

/// The figures of a feature: its own, then those of each effect that changes them.
class FigureSources
{
public:
    FigureSources(const Build &build, const Gained &feature);

    [[nodiscard]] Parts parts(Formula Figures::*figure, const Calculator &calculator) const;
    [[nodiscard]] QString text(LevelText Figures::*figure) const;
    [[nodiscard]] ActionTime time() const;
    [[nodiscard]] QString diceKind() const;

private:
    struct Source
    {
        const Figures *figures = nullptr;
        const Gained *owner = nullptr;
        bool adds = false;
    };

    QList<Source> m_sources;
};

} // namespace gamenight::character
