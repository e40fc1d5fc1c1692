#include "dice/view/chart_axis.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

std::pair<qint64, qint64> visibleRange(const Chances &chances)
{
    constexpr qint64 alwaysShown = 40;
    constexpr double invisible = 0.0002;
    const auto &outcomes = chances.outcomes;
    if (!chances.areNumbers() || (chances.complete && outcomes.back().value - outcomes.front().value <= alwaysShown)) {
        return {outcomes.front().value, outcomes.back().value};
    }
    const auto first = std::ranges::partition_point(
        outcomes, [](const Chances::Outcome &one) { return one.luck.lower + one.luck.same < invisible; });
    const auto last = std::ranges::partition_point(
        outcomes, [](const Chances::Outcome &one) { return one.luck.higher >= invisible; });
    return {first->value, last->value};
}

} // namespace

ChartAxis::ChartAxis(const Chances &first, const Chances *second, int mostColumns)
{
    std::tie(m_lowest, m_highest) = visibleRange(first);
    if (second != nullptr) {
        const auto [lowest, highest] = visibleRange(*second);
        m_lowest = std::min(m_lowest, lowest);
        m_highest = std::max(m_highest, highest);
    }
    m_valuesPerColumn = (m_highest - m_lowest) / std::max(1, mostColumns) + 1;
}

int ChartAxis::columnOf(qint64 value) const
{
    return static_cast<int>((std::clamp(value, m_lowest, m_highest) - m_lowest) / m_valuesPerColumn);
}

qint64 ChartAxis::valueOf(int column, const Chances &chances) const
{
    const qint64 start = m_lowest + column * m_valuesPerColumn;
    const auto from = std::ranges::lower_bound(chances.outcomes, start, {}, &Chances::Outcome::value);
    const auto to = std::ranges::lower_bound(chances.outcomes, start + m_valuesPerColumn, {}, &Chances::Outcome::value);
    const auto likeliest =
        std::ranges::max_element(from, to, {}, [](const Chances::Outcome &one) { return one.luck.same; });
    return from == to ? start : likeliest->value;
}

std::vector<qint64> ChartAxis::ticks(int most) const
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            if ((m_highest - m_lowest) / step >= std::max(2, most)) {
                continue;
            }
            std::vector<qint64> values;
            for (qint64 value = m_lowest / step * step; value <= m_highest; value += step) {
                if (value >= m_lowest) {
                    values.push_back(value);
                }
            }
            return values;
        }
    }
}

} // namespace gamenight::dice
