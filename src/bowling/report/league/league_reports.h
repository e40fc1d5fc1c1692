#pragma once

#include "bowling/model/league/season.h"
#include "common/report/paged_output.h"

namespace gamenight::bowling {

/// The sheets for the notice board: the sections of a Notice, and a box for notes.
[[nodiscard]] Report noticeBoardReport(const Season &season);

/// The same, then next week's blank recap sheets.
[[nodiscard]] Report weekPackReport(const Season &season);

/// Every week's matches and lanes, on one page.
[[nodiscard]] Report scheduleReport(const League &league);

/// These two are for a league that has a fee.
[[nodiscard]] Report prizeListReport(const Season &season);
[[nodiscard]] Report duesReport(const Season &season);

} // namespace gamenight::bowling
