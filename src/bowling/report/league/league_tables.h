#pragma once

#include "bowling/model/league/awards.h"
#include "common/report/table.h"

namespace gamenight::bowling {

using LeagueTable = Table;

class LeagueTables
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueTables)

public:
    /// Of the whole season, or of one of its parts. Each division ranks by itself.
    [[nodiscard]] static LeagueTable standings(const Season &season, std::optional<int> part = std::nullopt);
    /// The teams of that table, row for row.
    [[nodiscard]] static QList<TeamStanding> ranking(const Season &season, std::optional<int> part);
    /// The places won or lost since the week before: "+2", or blank.
    [[nodiscard]] static LeagueTable::Cell moveCell(const TeamStanding &team);
    /// Of the last week counted. Empty before the first.
    [[nodiscard]] static LeagueTable results(const Season &season);
    /// Of the week after it. Empty after the last.
    [[nodiscard]] static LeagueTable nextLanes(const Season &season);
    /// By team, then the substitutes.
    [[nodiscard]] static LeagueTable averages(const Season &season);
    [[nodiscard]] static LeagueTable highs(const Season &season);
    /// A row an award, and more where places are shared.
    [[nodiscard]] static LeagueTable awards(const QString &title, const QList<AwardList> &lists);
    [[nodiscard]] static QString awardValue(const AwardList &list, const Placing &placing);
};

} // namespace gamenight::bowling
