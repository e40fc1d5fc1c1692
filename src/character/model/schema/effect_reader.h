#pragma once

#include "character/model/schema/mechanics.h"
#include "common/model/json_node.h"

namespace gamenight::character {

[[nodiscard]] Effect readEffect(const JsonNode &node);
[[nodiscard]] Ability readAbility(const JsonNode &node);

} // namespace gamenight::character
