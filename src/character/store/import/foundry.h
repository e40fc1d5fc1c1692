#pragma once

#include "character/store/import/foreign_character.h"
#include "common/model/json_node.h"

// An actor of Foundry VTT's dnd5e system, as Export Data writes it. What reads it throws an Error that names the place.
namespace gamenight::character::foundry {

[[nodiscard]] bool isActor(const JsonNode &root);
[[nodiscard]] ForeignCharacter read(const JsonNode &actor, const QLocale &locale);

/// The "system" of an actor or an item, which older exports call "data".
[[nodiscard]] JsonNode systemOf(const JsonNode &document);
/// Foundry has kept the same things in a list or by their ids, from one version to the next.
[[nodiscard]] QList<JsonNode> membersOf(const JsonNode &listOrObject);
/// The changes of an item's or an actor's effects that are switched on: its enchantments, or else all the others.
[[nodiscard]] QList<JsonNode> activeChanges(const JsonNode &document, bool enchantments);

/// "skills:ath", "weapon:mar", "tool:art:smith" as a proficiency of ours. Empty if it is none.
[[nodiscard]] QString traitId(const QString &trait, const Rules &rules);
/// "attributes.ac.bonus", with what is added or set, as an effect or as a bonus that is not computed.
void addChange(ForeignEntry &entry, const QString &key, const QString &value, bool adds, const Rules &rules);
/// Who it is, and what the table has done to it.
void readPerson(ForeignCharacter &foreign, const JsonNode &actor);
/// Those typed into the actor's own fields, and its own effects.
void readOwnBonuses(ForeignCharacter &foreign, const JsonNode &actor, const Rules &rules);
/// Its proficiencies and defences.
void readTraining(ForeignCharacter &foreign, const JsonNode &actor, const Rules &rules);
/// Of an item's uses. Older exports count those left.
[[nodiscard]] int usesSpent(const JsonNode &item);
/// Its name, text, uses and effects.
[[nodiscard]] ForeignEntry readEntry(const JsonNode &item, const Rules &rules);
[[nodiscard]] ForeignItem readItem(const JsonNode &item, const Rules &rules);
[[nodiscard]] ForeignSpell readSpell(const JsonNode &item);

} // namespace gamenight::character::foundry
