#pragma once

#include "character/model/sheet.h"
#include "character/store/import/foreign_character.h"

namespace gamenight::character {

/// Its wounds, its conditions and all that it has spent, on this sheet. The report gets what has no place there.
[[nodiscard]] PlayState matchPlay(const ForeignCharacter &foreign, const Sheet &sheet, const Rules &rules,
                                  ImportReport &report);

} // namespace gamenight::character
