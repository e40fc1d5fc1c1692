#pragma once

#include "character/model/schema/mechanics.h"
#include "common/model/json_node.h"

namespace gamenight::character {

[[nodiscard]] Effect readEffect(const JsonNode &node);
/// Those among the keys of an entry, or of an effect that changes a figure.
[[nodiscard]] Figures readFigures(const JsonNode &node);
[[nodiscard]] Ability readAbility(const JsonNode &node);

} // namespace gamenight::character
