#pragma once

#include "character/model/rules.h"
#include "common/model/json_node.h"

namespace gamenight::character {

/// Reads a rules file. With an edition it is one of ours, and is translated; without, it is homebrew.
[[nodiscard]] RulePack readPack(const JsonNode &root, std::optional<Edition> builtInEdition);

/// The key under which a rules file lists entries of this kind: "classes".
[[nodiscard]] QString listKey(EntryKind kind);

[[nodiscard]] Edition readEdition(const JsonNode &node);

/// "Thieves' Tools" gives "thieves-tools".
[[nodiscard]] QString idFromName(const QString &name);

} // namespace gamenight::character
