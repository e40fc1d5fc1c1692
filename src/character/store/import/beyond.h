#pragma once

#include "character/store/import/foreign_character.h"
#include "common/model/json_node.h"

// The JSON of a D&D Beyond character. What reads it throws an Error that names the place.
namespace gamenight::character::beyond {

/// The character itself, in or out of its wrapper. Nothing if the file is of another kind.
[[nodiscard]] std::optional<JsonNode> characterIn(const JsonNode &root);
[[nodiscard]] ForeignCharacter read(const JsonNode &character, const QLocale &locale);

/// As an effect, a hint, or a bonus that is not computed.
void addModifier(ForeignEntry &entry, const JsonNode &modifier, const Rules &rules);
/// Takes the uses, the time and the dice of an action that a feature gives.
void addAction(ForeignEntry &entry, const JsonNode &action);
/// "blinded" for 1. The number itself if it is no condition that we know.
[[nodiscard]] QString conditionId(const JsonNode &number);
/// Who it is, and what the table has done to it.
void readPerson(ForeignCharacter &foreign, const JsonNode &character);
/// What the player typed over the rules: bonuses, proficiencies, senses, names of items.
void readAdjustments(ForeignCharacter &foreign, const JsonNode &character, const Rules &rules);
void readItems(ForeignCharacter &foreign, const JsonNode &character, const Rules &rules);
void readSpells(ForeignCharacter &foreign, const JsonNode &character);

} // namespace gamenight::character::beyond
