#pragma once

#include "bowling/model/league/season.h"
#include "common/report/paged_output.h"

namespace gamenight::bowling {

/// The sheet for the notice board: standings, last week's results, next week's lanes, season highs and averages.
[[nodiscard]] Report noticeBoardReport(const Season &season);

/// Every week's matches and lanes.
[[nodiscard]] Report scheduleReport(const League &league);

} // namespace gamenight::bowling
