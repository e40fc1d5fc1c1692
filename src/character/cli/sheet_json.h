#pragma once

#include "character/model/sheet.h"

namespace gamenight::character {

/// The dice, scores, modifiers and hit points of a character without a class.
[[nodiscard]] QJsonObject rollToJson(const Character &character);

/// What "character new" and "character show" print with --json. It is the same in every language.
[[nodiscard]] QJsonObject sheetToJson(const Character &character, const Sheet &sheet);

} // namespace gamenight::character
