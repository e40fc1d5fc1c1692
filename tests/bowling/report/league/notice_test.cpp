#include "bowling/model/league/sample_league.h"
#include "bowling/report/league/league_reports.h"
#include "bowling/report/league/recap_sheets.h"
#include "bowling/report/league/shared_standings.h"
#include "bowling/store/table/table_reader.h"
#include "common/model/safe_text.h"
#include "support/printed_text.h"
#include "support/test_support.h"

#include <QRegularExpression>

namespace gamenight::bowling {

class NoticeTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const Table &table)
    {
        QStringList lines;
        for (const QList<Table::Cell> &cells : table.rows) {
            QStringList texts;
            std::ranges::transform(cells, std::back_inserter(texts), &Table::Cell::text);
            lines << texts.join('|');
        }
        return lines;
    }

    static QStringList sectionOf(const Season &season, const QString &title)
    {
        for (const Notice::Section &section : Notice(season).sections()) {
            if (section.table.title == title) {
                return linesOf(section.table);
            }
        }
        return {};
    }

    /// Foxes take week 1 by 2½ to 1½, and Owls week 2 by 4 to 0.
    static League afterTwoWeeks(const LeaguePlan &plan = samplePlan())
    {
        League league = plan.create();
        bowlSampleNight(league);
        bowlSeries(league, {2, 0, 0}, {200, 200, 200});
        bowlSeries(league, {2, 0, 1}, {210, 211, 212});
        bowlSeries(league, {2, 1, 0}, {100, 100, 100});
        bowlSeries(league, {2, 1, 1}, {90, 90, 90});
        return league;
    }

    /// Texts between bars, and other cells between hashes.
    static QString workbookText(const QByteArray &bytes)
    {
        QString text;
        for (const CellTable &sheet : readTables(bytes, "shared.xlsx").value_or(std::vector<CellTable>())) {
            for (int row = 0; row < sheet.rowCount(); ++row) {
                for (int column = 0; column < sheet.width(row); ++column) {
                    const QChar edge = sheet.type(row, column) == CellType::Text ? u'|' : u'#';
                    text += edge + sheet.cell(row, column).toString() + edge;
                }
            }
        }
        return text;
    }

private slots:
    void theChatTextTellsMovesHighsAndNextWeek()
    {
        const QStringList paragraphs = Notice(Season(afterTwoWeeks())).chatText().split("\n\n");
        QCOMPARE(paragraphs.size(), 4);
        QCOMPARE(paragraphs[1], "Standings\n1. Owls: 5½ won, 2½ lost ▲1\n2. Foxes: 2½ won, 5½ lost ▼1");
        QCOMPARE(paragraphs[2], "Highs of week 2\nHigh game: Bob, 212\nHigh series: Bob, 633");
        QVERIFY(paragraphs[3].startsWith("Coming next: Week 3"));
    }

    void aSeasonInPartsShowsThePartThenTheWhole()
    {
        LeaguePlan plan = samplePlan();
        plan.partLengths = {1, 2};
        const QList<Table> tables = Notice(Season(afterTwoWeeks(plan))).briefStandings();
        QCOMPARE(tables.size(), 2);
        QCOMPARE(linesOf(tables[0]), QStringList({"1||Owls|4|0", "2||Foxes|0|4"}));
        QCOMPARE(linesOf(tables[1]), QStringList({"1|+1|Owls|5½|2½", "2|−1|Foxes|2½|5½"}));
    }

    void theScoresGiveASubstituteAndAnAbsenteeTheirOwnRows()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        league.seat({1, 0, 0, 2}).bowler = league.findBowler("Eve");
        league.seat({1, 1, 1, 0}) = {.bowler = league.findBowler("Di"), .absent = true};
        QCOMPARE(sectionOf(Season(league), "Scores of week 1"),
                 QStringList({"Owls|Ann|150|63|160|140||300", "|Eve|100|108|||150|150", "|Bob|180|36|170|200|180|550",
                              "Foxes|Cy|200|18|210|190|200|600", "|Di|140|72|absent|159|160|319"}));
    }

    void recapSheetsCarryNextWeeksLineUpAndHandicaps()
    {
        LeaguePlan plan = samplePlan();
        plan.teams[1].lineUp[1] = plan.enrol("New");
        League league = plan.create();
        const auto formOf = [&](const QString &team) {
            for (const Table &form : RecapSheets::ofNextWeek(Season(league)).value(0)) {
                if (form.title.endsWith(team)) {
                    return linesOf(form);
                }
            }
            return QStringList();
        };
        QCOMPARE(formOf("Foxes"), QStringList({"Cy|200|18||||", "New||||||", "Scratch pins||||||",
                                               "With handicap||||||", "Points won||||||"}));
        // Bob's 550 pins make 183, and 90% of 37 is 33.
        bowlSampleNight(league);
        QCOMPARE(formOf("Owls"), QStringList({"Ann|150|63||||", "Bob|183|33||||", "Scratch pins||||||",
                                              "With handicap||96||||", "Points won||||||"}));
        QVERIFY(RecapSheets::ofNextWeek(Season(league, 3)).isEmpty());
    }

    void thePackEndsWithTheRecapSheetsOnAPageOfTheirOwn()
    {
        const QStringList pages = test::printedPages(weekPackReport(Season(afterTwoWeeks())));
        const QString notice = pages.first(pages.size() - 1).join(QString());
        for (const char *part :
             {"1+1Owls5½2½", "Resultsofweek2", "Highsofweek2", "Scoresofweek2", "Averages", "Notes"}) {
            QVERIFY2(notice.contains(part), part);
        }
        QVERIFY(pages.last().startsWith("TuesdayWeek3"));
        QVERIFY(pages.last().contains("Ann17540"));
    }

    void theScheduleFitsOnePage_data()
    {
        QTest::addColumn<int>("teams");
        QTest::addColumn<int>("weeks");
        QTest::newRow("usual") << 9 << 36;
        QTest::newRow("a full house") << 20 << 60;
        QTest::newRow("the limits") << maxTeams << maxWeeks;
    }

    void theScheduleFitsOnePage()
    {
        QFETCH(int, teams);
        QFETCH(int, weeks);
        LeaguePlan plan = singlesPlan(0, weeks);
        for (int team = 1; team <= teams; ++team) {
            addTeam(plan, {}, {QString("Bowler %1.").arg(team)});
        }
        plan.holidays = {plan.firstDate.addDays(14)};
        plan.positionRounds = {weeks};
        const QStringList pages = test::printedPages(scheduleReport(plan.create()));
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages.first().contains(QString("Bowler%1.").arg(teams)));
        QVERIFY(pages.first().contains("2027Nobowling"));
        // A dash for each match but the position round's, for each pair of lanes, and for the holiday.
        QCOMPARE(pages.first().count(u'–'), (teams + 1) / 2 * weeks + 1);
    }

    void moneyIsPrintedForTheSecretaryAndNeverShared()
    {
        LeaguePlan plan = samplePlan();
        plan.money = {.fee = 1337, .lanes = 1000};
        League league = afterTwoWeeks(plan);
        league.night(1).payments.insert(league.findBowler("Ann"), 1337);
        league.night(2).sides[1].adjustments = {{.points = -1, .reason = "owes 26.74"}};
        const Season season(league);
        // Four bowlers owe two weeks; and over three weeks they put 12 times 3.37 in the fund.
        QVERIFY(test::printedPages(duesReport(season)).first().endsWith("Total106.9613.3793.59"));
        QVERIFY(test::printedPages(prizeListReport(season)).first().contains("Total40.44"));

        const Notice notice = Notice::toShare(season);
        const QString page = QString::fromUtf8(standingsWebPage(notice, QLocale::c()));
        for (const QString &shared : {page, notice.chatText(), workbookText(standingsWorkbook(notice))}) {
            QVERIFY(shared.contains("Foxes"));
            QVERIFY(!shared.contains(QRegularExpression(R"(13\.37|26\.74|40\.44|owes|Prize|Dues)")));
        }
    }

    void theWebPageKeepsThoseWhoShareAPlaceTogether()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        league.seat({1, 0, 1, 1}).pins = 210;
        QVERIFY(
            standingsWebPage(Notice(Season(league)), QLocale::c()).contains("<b>210</b> Bob<br><b>210</b> Cy</td>"));
    }

    void namesStayText_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : test::awkwardNames() + QStringList{"</title><script>alert(1)</script>", "007"}) {
            QTest::newRow(qPrintable(name.left(20))) << name.simplified();
        }
    }

    void namesStayText()
    {
        QFETCH(QString, name);
        League league = afterTwoWeeks();
        const QByteArray plainPage = standingsWebPage(Notice(Season(league)), QLocale::c());
        league.name = name;
        league.teams[0].name = name;
        league.members[league.findBowler("Bob")].name = name;
        const Notice notice{Season(league)};
        const QByteArray page = standingsWebPage(notice, QLocale::c());
        QCOMPARE(page.count('<'), plainPage.count('<'));
        QVERIFY(page.contains(">" + oneLine(name).toHtmlEscaped().toUtf8() + "</td>"));
        QVERIFY(notice.chatText().contains("1. " + oneLine(name) + ": 5½"));
        QVERIFY(workbookText(standingsWorkbook(notice)).contains("|" + name + "|"));
        QCOMPARE(standingsPicture(notice).width(), 1080);
    }
};

GAMENIGHT_TEST(NoticeTest)

} // namespace gamenight::bowling

#include "notice_test.moc"
