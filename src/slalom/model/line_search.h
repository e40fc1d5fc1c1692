#pragma once

#include "slalom/model/replay.h"

namespace gamenight::slalom {

/// Is told the share of a search that is done. It may throw, to end the search.
using SearchProgress = std::function<void(double)>;

/// The fastest run through all ten gates that a search finds, with no change of keys sooner than 150 ms after the
/// last. It is never slower than the safe line. Whole numbers only, so every platform finds the same one; medal times
/// follow from it, which makes the search part of the published rules. Not for an endless slope. It keeps to the safe
/// line through the first `safeGates`, which are fewer than ten.
[[nodiscard]] Replay fastestLine(const CourseId &course, const SearchProgress &progress = {}, int safeGates = 0);

} // namespace gamenight::slalom
