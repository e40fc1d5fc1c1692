#pragma once

#include "character/model/play/play_state.h"

#include <QJsonObject>

namespace gamenight {
class JsonNode;
}

namespace gamenight::character {

/// "up", "dying", "stable" or "dead".
[[nodiscard]] QString vitalityId(Vitality vitality);

/// For the character's file. It has only the keys of what has happened, so it is empty for a fresh character.
[[nodiscard]] QJsonObject playToJson(const PlayState &state);
/// Throws Error.
[[nodiscard]] PlayState playFromJson(const JsonNode &node);

} // namespace gamenight::character
