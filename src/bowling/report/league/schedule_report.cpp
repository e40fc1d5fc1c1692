#include "bowling/report/league/league_reports.h"

#include "bowling/model/date_text.h"
#include "bowling/model/league/pairing.h"
#include "bowling/report/league/league_text.h"
#include "bowling/report/paper_style.h"
#include "common/model/strings.h"
#include "common/report/table_pages.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// A row a week and a column a pair of lanes, with the teams by their numbers.
class ScheduleGrid
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ScheduleGrid)

public:
    explicit ScheduleGrid(const League &league)
        : m_league(league)
    {
        for (const Week &night : league.weeks) {
            for (const Match &match : night.matches) {
                m_pairs.insert(match.lane, LeagueText::lanes(match));
            }
        }
    }

    [[nodiscard]] qsizetype pairCount() const { return m_pairs.size(); }

    [[nodiscard]] Table table() const
    {
        Table grid{.columns = {{tr("Week"), Table::Content::Number, true}, {tr("Date"), Table::Content::Text}}};
        for (const QString &lanes : m_pairs) {
            grid.columns.append({tr("Lanes") + u'\n' + lanes});
        }
        grid.columns.append({QString(), Table::Content::Text});
        for (int week = 1; week <= m_league.weekCount(); ++week) {
            addHolidaysBefore(grid, week);
            for (int round = 0; round < m_league.rounds; ++round) {
                grid.rows << roundRow(week, round);
            }
        }
        if (std::ranges::all_of(grid.rows, [](const auto &cells) { return cells.last().text.isEmpty(); })) {
            grid.removeColumn(grid.columns.size() - 1);
        }
        return grid;
    }

    /// Each team after its number.
    [[nodiscard]] QStringList key() const
    {
        QStringList teams;
        for (int team = 0; team < m_league.teamCount(); ++team) {
            constexpr qsizetype longestName = 60;
            teams << u"%1\u00a0\u00a0%2"_s.arg(LeagueText::pins(team + 1), m_league.teamName(team).left(longestName));
        }
        return teams;
    }

private:
    void addHolidaysBefore(Table &grid, int week) const
    {
        QList<QDate> holidays = m_league.holidays;
        std::sort(holidays.begin(), holidays.end());
        for (const QDate day : std::as_const(holidays)) {
            if (week > 1 && day > m_league.night(week - 1).date && day < m_league.night(week).date) {
                QList<Table::Cell> &cells = grid.rows.emplace_back(grid.columns.size());
                cells[0].text = u"–"_s;
                cells[1].text = dateText(day);
                cells.last().text = tr("No bowling");
            }
        }
    }

    [[nodiscard]] QList<Table::Cell> roundRow(int week, int round) const
    {
        const Week &night = m_league.night(week);
        const bool isFirst = round == 0;
        QList<Table::Cell> cells{{isFirst ? LeagueText::pins(week) : QString()},
                                 {isFirst ? dateText(night.date) : QString()}};
        // The draw that a position round holds until its turn comes would send teams to the wrong lanes.
        const QList<Match> matches = awaitsPairing(m_league, week) ? QList<Match>() : night.matches;
        for (const int lane : m_pairs.keys()) {
            QStringList met;
            for (const Match &match : matches) {
                if (match.lane == lane && match.round == round) {
                    met << u"%1 – %2"_s.arg(LeagueText::pins(match.home + 1),
                                            match.isBye() ? tr("bye") : LeagueText::pins(match.away + 1));
                }
            }
            cells.append({met.join(", "_L1)});
        }
        return cells << Table::Cell{isFirst ? LeagueText::kindOfWeek(m_league, week) : QString()};
    }

    const League &m_league;
    QMap<int, QString> m_pairs;
};

/// Down each column, then across.
Table keyTable(const QStringList &teams)
{
    constexpr qsizetype across = 4;
    const qsizetype down = (teams.size() + across - 1) / across;
    Table key{.columns = QList<Table::Column>(across, {QString(), Table::Content::Name, true}),
              .rows = QList<QList<Table::Cell>>(down, QList<Table::Cell>(across))};
    key.columns.first().title = ScheduleGrid::tr("Teams");
    for (qsizetype team = 0; team < teams.size(); ++team) {
        key.rows[team % down][team / down].text = teams[team];
    }
    return key;
}

} // namespace

Report scheduleReport(const League &league)
{
    constexpr qsizetype mostPairsUpright = 10;
    const auto paint = [league](Pages &pages) {
        // Beyond this, a table of the teams would leave the weeks too little room.
        constexpr int mostTeamsInTable = 20;
        const ScheduleGrid grid(league);
        TablePages sheet(pages, league.name, ScheduleGrid::tr("Schedule"), paperStyle());
        if (league.teamCount() <= mostTeamsInTable) {
            sheet.addTable(keyTable(grid.key()));
            sheet.addTableOnThisPage(grid.table());
        } else {
            sheet.addTableOnThisPage(grid.table(), {grid.key().join("     "_L1)});
        }
    };
    return {.title = QCoreApplication::translate("LeagueReports", "%1, schedule").arg(league.name),
            .orientation =
                ScheduleGrid(league).pairCount() > mostPairsUpright ? QPageLayout::Landscape : QPageLayout::Portrait,
            .paint = paint};
}

} // namespace gamenight::bowling
