#pragma once

#include "character/store/import/foreign_character.h"
#include "character/store/import/import_character.h"

namespace gamenight::character {

/// Builds it by our rules, with homebrew for what they lack. Its levels add up to at most 20.
[[nodiscard]] ImportedCharacter adopt(const ForeignCharacter &foreign, const QString &fileName, const QLocale &locale);

} // namespace gamenight::character
