#include "bowling/report/league/league_reports.h"

#include "bowling/report/date_text.h"
#include "bowling/report/league/league_text.h"
#include "common/report/table_pages.h"

namespace gamenight::bowling {

Report noticeBoardReport(const Season &season)
{
    const auto paint = [season](Pages &pages) {
        TablePages notice(pages, season.league().name, LeagueText::progress(season.league(), season.weeksCounted()));
        notice.addTable(LeagueTables::standings(season));
        notice.addNotes(LeagueText::outstanding(season));
        notice.addTable(LeagueTables::results(season));
        notice.addTable(LeagueTables::nextLanes(season));
        notice.addTable(LeagueTables::highs(season));
        notice.addTable(LeagueTables::averages(season));
        notice.addNotes({LeagueText::rulesSummary(season.league().rules)});
    };
    return {.title = QCoreApplication::translate("LeagueReports", "%1, week %2")
                         .arg(season.league().name, QString::number(season.weeksCounted())),
            .paint = paint};
}

Report scheduleReport(const League &league)
{
    const auto paint = [league](Pages &pages) {
        TablePages notice(pages, league.name,
                          QCoreApplication::translate("LeagueReports", "%n week(s)", nullptr, league.weekCount()));
        notice.addTable(LeagueTables::schedule(league));
    };
    return {.title = QCoreApplication::translate("LeagueReports", "%1, schedule").arg(league.name), .paint = paint};
}

Report tableReport(const QString &title, const LeagueTable &table)
{
    const auto paint = [title, table](Pages &pages) {
        TablePages(pages, title, dateText(QDate::currentDate())).addTable(table);
    };
    return {.title = title, .paint = paint};
}

} // namespace gamenight::bowling
