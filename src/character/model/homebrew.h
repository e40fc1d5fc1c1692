#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"
#include "character/model/schema/targets.h"

namespace gamenight::character {

/// A homebrew file's contents. Throws an Error that names the file and the place, as in "feats[2].effects[1].bonus".
[[nodiscard]] RulePack parseHomebrew(const QJsonObject &json, const QString &fileName);
[[nodiscard]] RulePack readHomebrew(const QString &path);

/// Which counts when a character's file and the user's library both hold an entry of the same id.
enum class Prefer { Embedded, Library };

/// The character's edition, with the user's library of homebrew and what the character embeds.
[[nodiscard]] Rules rulesFor(const Character &character, const QLocale &locale, const QList<RulePack> &library = {},
                             Prefer prefer = Prefer::Embedded);

/// Makes the character carry exactly the homebrew that it refers to, as these rules have it.
void embedHomebrew(Character &character, const Rules &rules);

} // namespace gamenight::character
