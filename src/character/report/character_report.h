#pragma once

#include "character/model/character.h"
#include "common/report/paged_output.h"

namespace gamenight::character {

/// The printed sheets of one character or of a whole party. Each starts on a new page.
/// A character must embed the homebrew that it uses, as one read from a file does.
[[nodiscard]] Report characterReport(const QList<Character> &characters);

} // namespace gamenight::character
