#pragma once

#include "common/model/json_node.h"
#include "slalom/model/party.h"

// Whatever reads or writes here throws an Error that names the cause and the place.
namespace gamenight::slalom {

[[nodiscard]] Party partyFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject partyToJson(const Party &party);

/// The cup that is under way, if any.
[[nodiscard]] std::optional<Party> loadParty(const QString &dataDir);
/// With none, or one that is over, the file goes. One that cannot be read is set aside rather than lost.
void storeParty(const QString &dataDir, const std::optional<Party> &party);

} // namespace gamenight::slalom
