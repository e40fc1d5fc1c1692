#pragma once

#include "bowling/report/league/league_tables.h"
#include "common/report/paged_output.h"

namespace gamenight::bowling {

/// The sheet for the notice board: standings, last week's results, next week's lanes, season highs and averages.
[[nodiscard]] Report noticeBoardReport(const Season &season);

/// Every week's matches and lanes.
[[nodiscard]] Report scheduleReport(const League &league);

/// One table in the same style, dated today.
[[nodiscard]] Report tableReport(const QString &title, const LeagueTable &table);

} // namespace gamenight::bowling
