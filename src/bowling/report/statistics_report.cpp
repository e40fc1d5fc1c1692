#include "bowling/report/statistics_report.h"

#include "bowling/model/date_text.h"
#include "bowling/report/paper_style.h"
#include "bowling/report/statistics_text.h"
#include "common/report/table_pages.h"

#include <QCoreApplication>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct AveragesText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::AveragesText)
};

} // namespace

Report averagesReport(const ClubStatistics &statistics, const QString &scope, QDate today)
{
    Table table{.title = scope,
                .columns = {{AveragesText::tr("Bowler"), Table::Content::Name},
                            {AveragesText::tr("Games")},
                            {AveragesText::tr("Average"), Table::Content::Number, true},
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
    const QString title = AveragesText::tr("Club averages");
    return {.title = title, .paint = [title, table, today](Pages &pages) {
                TablePages(pages, title, dateText(today), paperStyle()).addTable(table);
            }};
}

} // namespace gamenight::bowling
