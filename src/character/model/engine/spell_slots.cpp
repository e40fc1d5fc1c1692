#include "character/model/engine/spell_slots.h"

#include <algorithm>

namespace gamenight::character {

namespace {

/// For each spell level, the caster levels that each bring one more slot of it; 0 ends a row.
constexpr std::array<std::array<int, 4>, spellLevels> slotGainedAt{{
    {1, 1, 2, 3},
    {3, 3, 4},
    {5, 5, 6},
    {7, 8, 9},
    {9, 10, 18},
    {11, 19},
    {13, 20},
    {15},
    {17},
}};
constexpr std::array pactSlotGainedAt{1, 2, 11, 17};
constexpr int highestPactSlot = 5;

int countReached(const std::array<int, 4> &levels, int level)
{
    return static_cast<int>(std::ranges::count_if(levels, [level](int at) { return at > 0 && at <= level; }));
}

int casterLevel(SlotProgression progression, int level)
{
    switch (progression) {
    case SlotProgression::None:
        return 0;
    case SlotProgression::Half:
        return (level + 1) / 2;
    case SlotProgression::Third:
        return (level + 2) / 3;
    case SlotProgression::Full:
    case SlotProgression::Pact:
        break;
    }
    return level;
}

} // namespace

std::array<int, spellLevels> spellSlots(SlotProgression progression, int level)
{
    std::array<int, spellLevels> counts{};
    if (progression == SlotProgression::Pact) {
        counts.at(static_cast<std::size_t>(highestSlot(progression, level) - 1)) =
            countReached(pactSlotGainedAt, level);
        return counts;
    }
    std::ranges::transform(slotGainedAt, counts.begin(),
                           [&](const auto &levels) { return countReached(levels, casterLevel(progression, level)); });
    return counts;
}

int sharedCasterLevel(SlotProgression progression, int level, Edition edition)
{
    switch (progression) {
    case SlotProgression::Full:
        return level;
    case SlotProgression::Half:
        return (edition == Edition::Srd2014 ? level : level + 1) / 2;
    case SlotProgression::Third:
        return level / 3;
    default:
        return 0;
    }
}

int highestSlot(SlotProgression progression, int level)
{
    return std::min((casterLevel(progression, level) + 1) / 2,
                    progression == SlotProgression::Pact ? highestPactSlot : static_cast<int>(spellLevels));
}

} // namespace gamenight::character
