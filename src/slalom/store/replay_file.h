#pragma once

#include "common/model/json_node.h"
#include "slalom/model/medals.h"

// Whatever reads or writes here throws an Error that names the cause and the place.
namespace gamenight::slalom {

constexpr int replayVersion = 2;

[[nodiscard]] Replay readReplay(const QString &path);
/// What its file holds.
[[nodiscard]] QByteArray replayBytes(const Replay &replay);

/// Of any version so far.
[[nodiscard]] Replay replayFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject replayToJson(const Replay &replay);

} // namespace gamenight::slalom
