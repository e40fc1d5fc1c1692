#pragma once

#include "character/model/rules.h"

namespace gamenight::character {

/// The rules with these packs added in order. Where homebrew refers to something by its name, the id takes its place;
/// what it refers to in vain is listed in Entry::unknownReferences.
[[nodiscard]] Rules withHomebrew(const Rules &builtIn, const QList<RulePack> &packs);

} // namespace gamenight::character
