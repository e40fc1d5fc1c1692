#pragma once

#include "character/store/import/foreign_character.h"

namespace gamenight::character {

/// An entry that our rules have, and the level up to which its features count.
struct KnownPart
{
    ForeignEntry entry;
    int level = maxLevel;
};

/// What the file has and this build lacks, as the makings of one feat: features, proficiencies, bonuses typed by hand.
/// That, and what the build has beyond the file, goes into the report.
[[nodiscard]] ForeignEntry leftovers(const ForeignCharacter &foreign, const std::vector<KnownPart> &known,
                                     const Build &build, ImportReport &report);

} // namespace gamenight::character
