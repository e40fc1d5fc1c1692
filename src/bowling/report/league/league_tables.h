#pragma once

#include "bowling/model/league/season.h"
#include "common/report/table.h"

namespace gamenight::bowling {

using LeagueTable = Table;

class LeagueTables
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueTables)

public:
    [[nodiscard]] static LeagueTable standings(const Season &season);
    /// Of the last week counted. Empty before the first.
    [[nodiscard]] static LeagueTable results(const Season &season);
    /// Of the week after it. Empty after the last.
    [[nodiscard]] static LeagueTable nextLanes(const Season &season);
    /// By team, then the substitutes.
    [[nodiscard]] static LeagueTable averages(const Season &season);
    [[nodiscard]] static LeagueTable highs(const Season &season);
    /// A row a match, week by week.
    [[nodiscard]] static LeagueTable schedule(const League &league);
};

} // namespace gamenight::bowling
