#pragma once

#include "character/model/rules.h"
#include "common/model/json_node.h"

namespace gamenight::character {

/// One of our rules files, translated.
[[nodiscard]] RulePack readOpenPack(const JsonNode &root, Edition edition, const QLocale &locale);
/// Version 2 only added keys to version 1, so one reader serves both.
[[nodiscard]] RulePack readHomebrewPack(const JsonNode &root);

/// The key under which a rules file lists entries of this kind: "classes".
[[nodiscard]] QString listKey(EntryKind kind);

[[nodiscard]] Edition readEdition(const JsonNode &node);

/// "Thieves' Tools" gives "thieves-tools".
[[nodiscard]] QString idFromName(const QString &name);

} // namespace gamenight::character
