#pragma once

#include <QLocale>

namespace gamenight::dice {

/// Where a result stands among all that could have been rolled. The three shares add up to one.
struct Luck
{
    double lower = 0;
    double same = 0;
    double higher = 0;
};

/// The luck of six scores, each the best three of four d6, that add up to `total` (18 to 108).
[[nodiscard]] Luck abilityScoresLuck(int total);

/// A translated sentence such as "Lucky: higher than 82% of rolls."
[[nodiscard]] QString describeLuck(const Luck &luck, const QLocale &locale);

} // namespace gamenight::dice
