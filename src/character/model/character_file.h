#pragma once

#include "character/model/character.h"

// A character as one versioned JSON file. What reads one throws an Error that names the file and the place.
namespace gamenight::character {

inline constexpr int characterFileVersion = 2;
inline constexpr qint64 maxCharacterFileBytes = 8LL * 1024 * 1024;

[[nodiscard]] QJsonObject characterToJson(const Character &character);
/// Refuses what is damaged or newer, broken embedded homebrew included. A class, species or background that the rules
/// do not know is refused too.
[[nodiscard]] Character characterFromJson(const QJsonObject &json, const QString &fileName);

[[nodiscard]] Character readCharacter(const QString &path);
/// What its file holds. Throws Error for a character that would not open again.
[[nodiscard]] QByteArray characterBytes(const Character &character, const QString &fileName);
/// Atomic. Call embedHomebrew() first if the character may use homebrew.
void writeCharacter(const QString &path, const Character &character);

} // namespace gamenight::character
