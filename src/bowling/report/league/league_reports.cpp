#include "bowling/report/league/league_reports.h"

#include "bowling/report/league/league_text.h"
#include "bowling/report/league/money_tables.h"
#include "bowling/report/league/notice.h"
#include "bowling/report/league/recap_sheets.h"
#include "bowling/report/paper_style.h"
#include "common/report/table_pages.h"

namespace gamenight::bowling {

namespace {

struct LeagueReports
{
    Q_DECLARE_TR_FUNCTIONS(LeagueReports)
};

/// Under the league's name and how far it has got.
Report leagueReport(const QString &title, const Season &season, const std::function<void(TablePages &)> &fill)
{
    const League &league = season.league();
    return {.title = title,
            .paint = [fill, name = league.name,
                      progress = LeagueText::progress(league, season.weeksCounted())](Pages &pages) {
                TablePages sheets(pages, name, progress, paperStyle());
                fill(sheets);
            }};
}

QString weekReportTitle(const Season &season)
{
    return LeagueReports::tr("%1, week %2").arg(season.league().name, QString::number(season.weeksCounted()));
}

void addNotice(TablePages &sheets, const Season &season)
{
    const Notice notice(season);
    sheets.addHeadline(notice.champion());
    for (const Notice::Section &section : notice.sections()) {
        sheets.addTable(section.table);
        sheets.addNotes(section.notes);
    }
    sheets.addBox(LeagueReports::tr("Notes"));
}

} // namespace

Report noticeBoardReport(const Season &season)
{
    return leagueReport(weekReportTitle(season), season, [season](TablePages &sheets) { addNotice(sheets, season); });
}

Report weekPackReport(const Season &season)
{
    return leagueReport(weekReportTitle(season), season, [season](TablePages &sheets) {
        addNotice(sheets, season);
        const QList<QList<Table>> matches = RecapSheets::ofNextWeek(season);
        if (!matches.isEmpty()) {
            sheets.newPage(LeagueText::weekTitle(season.league(), season.weeksCounted() + 1));
        }
        for (const QList<Table> &forms : matches) {
            sheets.addForms(forms);
        }
    });
}

Report prizeListReport(const Season &season)
{
    return leagueReport(
        LeagueReports::tr("%1, prize list").arg(season.league().name), season, [season](TablePages &sheets) {
            sheets.addTable(MoneyTables::prizes(Treasury(season).prizes()));
            if (season.weeksCounted() < season.league().weekCount()) {
                sheets.addNotes({LeagueReports::tr("The season is not over: this is the whole season's fund, shared as "
                                                   "the standings are now.")});
            }
        });
}

Report duesReport(const Season &season)
{
    return leagueReport(LeagueReports::tr("%1, dues").arg(season.league().name), season, [season](TablePages &sheets) {
        const QList<Account> accounts = Treasury(season).accounts();
        Table table = MoneyTables::dues(season.league(), accounts);
        Account sum;
        for (const Account &account : accounts) {
            sum.due += account.due;
            sum.paid += account.paid;
        }
        const auto total = [](const QString &text) { return Table::Cell{.text = text, .bold = true}; };
        table.rows.append({total(LeagueReports::tr("Total")),
                           {},
                           total(LeagueText::money(sum.due)),
                           total(LeagueText::money(sum.paid)),
                           total(LeagueText::money(sum.owes()))});
        sheets.addTable(table);
    });
}

} // namespace gamenight::bowling
