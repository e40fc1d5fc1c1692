#include "bowling/report/statistics_report.h"

#include "bowling/report/league/league_reports.h"
#include "bowling/report/statistics_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct AveragesText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::AveragesText)
};

} // namespace

Report averagesReport(const ClubStatistics &statistics, const QString &scope)
{
    LeagueTable table{.title = scope,
                      .columns = {{AveragesText::tr("Bowler"), LeagueTable::Content::Name},
                                  {AveragesText::tr("Games")},
                                  {AveragesText::tr("Average"), LeagueTable::Content::Number, true},
                                  {AveragesText::tr("High game")},
                                  {AveragesText::tr("High series")},
                                  {AveragesText::tr("Strikes")},
                                  {AveragesText::tr("Spares")}}};
    std::vector<const BowlerStatistics *> bowlers;
    for (const BowlerStatistics &bowler : statistics.bowlers()) {
        bowlers.push_back(&bowler);
    }
    std::ranges::stable_sort(bowlers, std::greater(), &BowlerStatistics::average);
    for (const BowlerStatistics *bowler : bowlers) {
        table.rows.append({{bowler->name},
                           {countText(bowler->games())},
                           {countText(bowler->average())},
                           {countText(bowler->highGame)},
                           {countText(bowler->highSeries())},
                           {percentText(bowler->balls.strikes)},
                           {percentText(bowler->balls.spares)}});
    }
    return tableReport(AveragesText::tr("Club averages"), table);
}

} // namespace gamenight::bowling
