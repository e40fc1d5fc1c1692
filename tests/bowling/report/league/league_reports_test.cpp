#include "bowling/model/league/sample_league.h"
#include "bowling/model/league/season.h"
#include "bowling/report/league/league_reports.h"
#include "bowling/report/statistics_report.h"
#include "common/report/column_widths.h"
#include "support/printed_text.h"
#include "support/test_support.h"

namespace gamenight::bowling {

class LeagueReportsTest : public QObject
{
    Q_OBJECT

    static QString printed(const Report &report) { return test::printedPages(report).join(QString()); }

    static LeaguePlan longNames()
    {
        LeaguePlan plan = samplePlan();
        plan.name = "Doublettes du mardi soir 2026-2027";
        plan.teams.clear();
        plan.members.clear();
        plan.substitutes.clear();
        addTeam(plan, "Association Sportive des Cheminots 1", {"Marie-Christine Delacroix-Beaumont", "Bob"});
        addTeam(plan, "ASSOCIATION SPORTIVE DES CHEMINOTS 2", {"Marie-Christine Durand de Montfort", "Di"});
        return plan;
    }

private slots:
    void theClubsAveragesComeBestFirst()
    {
        ClubStatistics club;
        club.add("Ann", {.score = 100});
        club.add("Ann", {.score = 121});
        club.add("<b>Bob", {.score = 200});
        QVERIFY(printed(averagesReport(club, "All time", {2026, 3, 17})).contains("<b>Bob1200200–––Ann2110121–––"));
    }

    void theWidestColumnsGiveWayFirst()
    {
        const auto widths = [](qreal room) {
            QList<int> rounded;
            for (const qreal width : columnWidths({{300, 40}, {100, 40}, {20, 40}, {80, 80}}, room)) {
                rounded << qRound(width);
            }
            return rounded;
        };
        QCOMPARE(widths(1000), (QList{600, 200, 40, 160}));
        QCOMPARE(widths(350), (QList{150, 100, 20, 80}));
        QCOMPARE(widths(200), (QList{50, 50, 20, 80}));
        QCOMPARE(widths(0), (QList{40, 40, 20, 80}));
    }

    void ordinaryNamesPrintWhole()
    {
        for (const int games : {3, 8}) {
            LeaguePlan plan = longNames();
            plan.gamesPerNight = games;
            League league = plan.create();
            for (int seat = 0; seat < 4; ++seat) {
                bowlSeries(league, {1, seat / 2, seat % 2}, QList<int>(games, 200 + seat));
            }
            for (const Report &report : {noticeBoardReport(Season(league)), scheduleReport(league)}) {
                const QString text = printed(report);
                QVERIFY2(!text.contains(u'…'), qPrintable(text));
                QVERIFY(text.contains(QString(plan.name).remove(u' ')));
                QVERIFY(text.contains(QString(plan.teams[1].name).remove(u' ')));
            }
        }
    }

    void anAbsurdNameIsCutAndCostsTheOthersNothing()
    {
        LeaguePlan plan = longNames();
        plan.teams[0].lineUp[1] = plan.enrol(QString(500, u'W'));
        League league = plan.create();
        bowlSampleNight(league);
        const QString text = printed(noticeBoardReport(Season(league)));
        QVERIFY(text.contains(u"W…"_s));
        QCOMPARE(text.count(u'…'), text.count(u"W…"_s));
    }
};

GAMENIGHT_TEST(LeagueReportsTest)

} // namespace gamenight::bowling

#include "league_reports_test.moc"
