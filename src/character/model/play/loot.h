#pragma once

#include "character/model/play/situation.h"

namespace gamenight::character {

struct Looted
{
    Character character;
    QStringList news;
};

/// Adds what is typed, with commas between: "25 gp", "300 xp", "2 potion of healing". "-3 gp" pays, and takes change.
/// Throws Error for a payment that the purse cannot make.
[[nodiscard]] Looted looted(Character character, const Rules &rules, const QString &typed);

/// What it takes to reach this level, from 1 to 20.
[[nodiscard]] int experienceFor(int level);

} // namespace gamenight::character
