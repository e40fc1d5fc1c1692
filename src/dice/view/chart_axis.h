#pragma once

#include "dice/model/chances.h"

namespace gamenight::dice {

/// Shares out the values of one or two sets of odds among the columns of a chart.
class ChartAxis
{
public:
    /// Long tails that are too rare to see are left off. `second` may be null.
    ChartAxis(const Chances &first, const Chances *second, int mostColumns);

    [[nodiscard]] qint64 lowest() const { return m_lowest; }
    [[nodiscard]] qint64 highest() const { return m_highest; }
    [[nodiscard]] int columns() const { return columnOf(m_highest) + 1; }
    [[nodiscard]] int columnOf(qint64 value) const;
    /// The value that stands for a column: its likeliest, or its first if none can come up.
    [[nodiscard]] qint64 valueOf(int column, const Chances &chances) const;
    /// Round values to label, at most so many.
    [[nodiscard]] std::vector<qint64> ticks(int most) const;

private:
    qint64 m_lowest = 0;
    qint64 m_highest = 0;
    qint64 m_valuesPerColumn = 1;
};

} // namespace gamenight::dice
