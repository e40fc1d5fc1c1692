#pragma once

#include "bowling/model/league/league.h"
#include "common/model/json_node.h"

// A league's definition: all of it but its name, its bowlers' names and its games, which have their own columns and
// rows. Bowlers appear by their ids, so that renaming or merging them in the club needs no change here. A key that is
// missing takes its default, so a new rule needs no new version.
namespace gamenight::bowling {

constexpr int leagueFormatVersion = 2;

using BowlerNameMap = QMap<BowlerId, QString>;

[[nodiscard]] QJsonObject toDefinition(const League &league);
/// Of any version up to this one. Two ids that have one name were merged, and come out as the first. Throws Error if
/// the definition is damaged, or comes from a newer version.
[[nodiscard]] League fromDefinition(const JsonNode &definition, const BowlerNameMap &names);
/// In the newest version. Throws Error likewise.
[[nodiscard]] QJsonObject upgradedDefinition(const JsonNode &definition);

/// Invalid if it is missing or empty. Throws Error for any other text that is no date.
[[nodiscard]] QDate dateFromJson(const JsonNode &node);

} // namespace gamenight::bowling
