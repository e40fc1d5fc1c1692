#pragma once

#include "common/model/json_node.h"

namespace gamenight::character {

/// A description without its markup and links, cut to what a spell's summary may hold.
[[nodiscard]] QString proseOf(const JsonNode &node);
/// On one line, and of a length that a sheet can show.
[[nodiscard]] QString nameIn(const JsonNode &node);
/// A bonus or a count. Both programs also write those as text, and leave them empty.
[[nodiscard]] int numberIn(const JsonNode &node);

} // namespace gamenight::character
