#include "dice/model/die_rule.h"

#include <algorithm>

namespace gamenight::dice {

bool Condition::matches(qint64 value) const
{
    switch (comparison) {
    case Comparison::Less:
        return value < target;
    case Comparison::AtMost:
        return value <= target;
    case Comparison::Equal:
        return value == target;
    case Comparison::NotEqual:
        return value != target;
    case Comparison::AtLeast:
        return value >= target;
    case Comparison::Greater:
        return value > target;
    }
    return false;
}

bool matchesAny(const std::vector<Condition> &conditions, qint64 value)
{
    return std::ranges::any_of(conditions, [value](const Condition &condition) { return condition.matches(value); });
}

qint64 DieRule::clamped(qint64 face) const
{
    const qint64 raised = std::max(face, minimum.value_or(face));
    return std::min(raised, maximum.value_or(raised));
}

std::vector<qint64> DieRule::tellingFaces(qint64 target) const
{
    // A condition only changes its answer at its target.
    std::vector<qint64> faces = {lowestFace(), target, target + 1};
    for (const auto *conditions : {&reroll, &explode}) {
        for (const Condition &condition : *conditions) {
            faces.push_back(condition.target);
            faces.push_back(condition.target + 1);
        }
    }
    std::erase_if(
        faces, [this](qint64 face) { return face < lowestFace() || face > highestFace() || matchesAny(reroll, face); });
    return faces;
}

bool DieRule::canEnd() const
{
    return std::ranges::any_of(tellingFaces(0), [this](qint64 face) { return !matchesAny(explode, face); });
}

} // namespace gamenight::dice
