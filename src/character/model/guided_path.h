#pragma once

#include "character/model/sheet.h"

namespace gamenight::character {

/// What is left to do to make this character, in the order to do it: the class, the species and the background, the
/// arranging of the scores, then the other open choices. That arranging has the key choiceKey::scores and no options.
[[nodiscard]] QList<Choice> remainingSteps(const Character &character, const Sheet &sheet);

/// The key of the first that is not among those `seen`, and that a dialog can ask. Empty if there is none.
[[nodiscard]] QString nextStep(const Character &character, const Sheet &sheet, const QStringList &seen = {});

/// Whether it asks for the class, the species or the background.
[[nodiscard]] bool isOrigin(const Choice &choice);

} // namespace gamenight::character
