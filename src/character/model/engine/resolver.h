#pragma once

#include "character/model/engine/offers.h"

#include <functional>

namespace gamenight::character {

/// Shown each choice with the stored picks that count. It returns one more pick, or nothing; it is asked until then.
using Chooser = std::function<QString(const Build &, const Question &, const Choice &)>;

/// Follows the character's class, species and background through the rules, and each pick to what it brings in turn.
[[nodiscard]] Build resolve(const Character &character, const Rules &rules, const Chooser &chooser = {});

} // namespace gamenight::character
