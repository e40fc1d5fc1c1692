#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"
#include "common/cli/command.h"

namespace gamenight::character {

/// The complete character that the options of "character new" describe, with the homebrew that it uses embedded.
[[nodiscard]] Character newCharacter(const Invocation &call, const QList<RulePack> &library);

/// An option's value as whole numbers between commas. Throws an Error that names the one that is not.
[[nodiscard]] QList<int> numbersOfOption(const Invocation &call, const QString &option);

} // namespace gamenight::character
