#pragma once

#include <optional>

class QKeyEvent;

namespace gamenight::bowling {

/// The digit that a key stands for where only scores are typed: the one that it types, or else the one printed on it
/// in the top row. AZERTY, among others, needs Shift for those, and its 6 types the dash of a miss without it.
[[nodiscard]] std::optional<int> digitOfKey(const QKeyEvent &event);

} // namespace gamenight::bowling
