#pragma once

#include <QString>

namespace gamenight::character {

/// How an amount of the rules is typed in the user's language. It is the inverse of the texts of measures.h.
struct MeasureScale
{
    /// What the user reads for one of the rules' units.
    double factor = 1;
    /// Empty for a plain number.
    QString symbol = {};

    /// For feet.
    [[nodiscard]] static MeasureScale distance();
    /// For pounds.
    [[nodiscard]] static MeasureScale weight();
    /// For the value of an effect on one of bonusTargets().
    [[nodiscard]] static MeasureScale ofTarget(const QString &id);
};

} // namespace gamenight::character
