#pragma once

#include "bowling/model/statistics.h"
#include "bowling/store/club_store.h"

namespace gamenight::bowling {

/// The statistics of the finished games that the filter lets through, guests' games aside. Games under different
/// rules are never mixed: a filter that names none stands for the standard rules.
[[nodiscard]] ClubStatistics readStatistics(ClubStore &club, GameFilter filter);

} // namespace gamenight::bowling
