#pragma once

#include "bowling/model/statistics.h"
#include "common/report/paged_output.h"

namespace gamenight::bowling {

/// Every bowler's average and main figures, the best average first. The scope says which games were counted.
[[nodiscard]] Report averagesReport(const ClubStatistics &statistics, const QString &scope, QDate today);

} // namespace gamenight::bowling
