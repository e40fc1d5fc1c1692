#pragma once

#include "character/model/schema/json_node.h"
#include "character/model/schema/mechanics.h"

namespace gamenight::character {

[[nodiscard]] Effect readEffect(const JsonNode &node);
[[nodiscard]] Ability readAbility(const JsonNode &node);

} // namespace gamenight::character
