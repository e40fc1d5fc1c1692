#pragma once

#include "bowling/model/league/season.h"
#include "common/report/table.h"

namespace gamenight::bowling {

/// The blank sheets on which teams write their scores, with line-ups, averages and handicaps filled in.
class RecapSheets
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RecapSheets)

public:
    /// For the week after those counted: each match's forms, one a team. Singles share one form. None after the last.
    [[nodiscard]] static QList<QList<Table>> ofNextWeek(const Season &season);

private:
    /// The season's last week counted is the one to be bowled.
    explicit RecapSheets(Season season);

    [[nodiscard]] Table blankForm(const QString &title, int firstGame) const;
    [[nodiscard]] QList<Table::Cell> bowlerRow(const SideResult &side, int position, int firstGame) const;
    [[nodiscard]] QList<Table::Cell> row(const Table::Cell &name, std::optional<int> average = {},
                                         std::optional<int> handicap = {}) const;
    [[nodiscard]] Table teamForm(const Match &match, const SideResult &side, int firstGame) const;
    [[nodiscard]] Table singlesForm(const Match &match, const MatchResult &result) const;

    Season m_season;
    int m_week;
    bool m_hasHandicap;
};

} // namespace gamenight::bowling
