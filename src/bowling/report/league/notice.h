#pragma once

#include "bowling/model/league/awards.h"
#include "common/report/table.h"

namespace gamenight::bowling {

/// What a league tells its bowlers after a week, the same on paper, on a web page and in a workbook. It holds no money.
class Notice
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Notice)

public:
    struct Section
    {
        Table table;
        QStringList notes = {};
        /// It has a row for every bowler.
        bool isLong = false;
    };

    explicit Notice(Season season);
    /// For what leaves the club. The secretary's reasons for adjustments are left out: they may well speak of dues.
    [[nodiscard]] static Notice toShare(const Season &season);

    [[nodiscard]] QString title() const { return m_season.league().name; }
    [[nodiscard]] QString subtitle() const;
    /// Who has the title, once the season is over.
    [[nodiscard]] QString champion() const;
    /// None is without rows.
    [[nodiscard]] QList<Section> sections() const;
    /// For a small screen: those of the part under way and of the season, with the points alone.
    [[nodiscard]] QList<Table> briefStandings() const;
    /// As plain lines that need no fixed-width font.
    [[nodiscard]] QString chatText() const;

private:
    /// The part of the season under way, if it has parts; then, from the second part on, nothing for the whole.
    [[nodiscard]] QList<std::optional<int>> partsShown() const;
    [[nodiscard]] Table standings(std::optional<int> part) const;
    [[nodiscard]] Table scores() const;
    [[nodiscard]] Table averagesByTeam() const;
    [[nodiscard]] QList<AwardList> weeksHighs() const;

    Season m_season;
};

} // namespace gamenight::bowling
