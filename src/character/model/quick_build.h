#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"

namespace gamenight::character {

/// Makes every open choice sensibly, the class and a name too, and keeps all that was already chosen. An edited
/// inventory gains the starting gear that this brings; an unedited one is fitted to the level by quickGear().
void quickBuild(Character &character, const Rules &rules, Random &random);

/// Likewise, with starting scores worked back so that the finished sheet shows these. A score that no starting one
/// leads to is overridden. Throws Error for a score outside 1 to 30.
void quickBuildWithFinalScores(Character &character, const PerAbility<int> &finalScores, const Rules &rules,
                               Random &random);

/// Answers only the choice with this key, as Quick build would.
void quickChoose(Character &character, const QString &key, const Rules &rules, Random &random);

/// A name that suits the character's species.
[[nodiscard]] QString suggestName(const Character &character, const Rules &rules, Random &random);

/// Complete characters on the standard array, with different names, and classes that cover a party's needs.
[[nodiscard]] QList<Character> quickParty(int size, int level, const Rules &rules, Random &random);

} // namespace gamenight::character
