#include "bowling/cli/commands.h"
#include "bowling/view/charts/date_ticks.h"
#include "bowling/view/charts/time_chart.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/lane_fixture.h"
#include "bowling/view/statistics/statistics_page.h"
#include "common/model/files.h"
#include "common/view/card.h"
#include "common/view/data_table.h"

#include <QSignalSpy>
#include <QTabBar>

namespace gamenight::bowling {

class StatisticsPageTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] static bool counted(const LaneFixture &lane)
    {
        return QSignalSpy(lane.find<StatisticsPage>("StatisticsPage"), &StatisticsPage::counted).wait();
    }

    [[nodiscard]] static QString figure(const LaneFixture &lane, const char *tile)
    {
        return lane.find<FigureTile>(tile)->figure();
    }

    [[nodiscard]] static QString rows(const LaneFixture &lane, const char *table, int columns)
    {
        const QAbstractItemModel *model = lane.find<DataTable>(table)->model();
        QStringList cells;
        for (int cell = 0; cell < model->rowCount() * columns; ++cell) {
            cells << model->index(cell / columns, cell % columns).data().toString();
        }
        return cells.join('|');
    }

    static void showSection(const LaneFixture &lane, int section)
    {
        auto *switcher = lane.find<QTabBar>("sectionSwitcher");
        QTest::mouseClick(switcher, Qt::LeftButton, {}, switcher->tabRect(section).center());
        QCOMPARE(test::unnamedControls(lane.tab()), QStringList());
    }

private slots:
    void anEmptyClubSaysWhatToDo()
    {
        const LaneFixture lane;
        QVERIFY(lane.tab().findChild<StatisticsPage *>() == nullptr);
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QVERIFY(counted(lane));
        QVERIFY(lane.find("noStatistics")->isVisible());
        QVERIFY(!lane.find("kindBox")->isVisible() && !lane.find("ballFilter")->isVisible());
        QVERIFY(!lane.find<QAction>("printAveragesAction")->isEnabled());
    }

    void showsAGameJustBowledAndFollowsTheFilters()
    {
        const LaneFixture lane;
        lane.tab().club().write(
            [](ClubStore &club) { club.saveGame({.bowler = "Ann", .date = QDate(2020, 1, 6), .score = 101}); });
        lane.lineUp({"Ann", "Bob"});
        lane.type(QString("X9-").repeated(9) + "X7/9-");
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QVERIFY(counted(lane));
        QCOMPARE(figure(lane, "averageTile"), "194");
        QTRY_VERIFY(lane.find("bowlerTable")->geometry().right() < lane.find("bowlerLabel")->x());
        QCOMPARE(figure(lane, "strikesTile"), "91%");
        QCOMPARE(lane.text("adviceHeadline"), "Too few games to tell yet.");
        const QAccessibleInterface *chart = QAccessible::queryAccessibleInterface(lane.find("formChart"));
        QCOMPARE(chart->childCount(), 2);
        QCOMPARE(chart->child(0)->text(QAccessible::Name), "6 Jan 2020: 101 over 1 game; form 101");
        QCOMPARE(lane.find<TimeChart>("formChart")->stretches(0).size(), 2);

        QTest::keyClick(lane.find("bowlerTable"), Qt::Key_Down);
        QCOMPARE(lane.text("spareKinds"), "Single pins: made 0 of 10 (0%)");
        QTest::keyClick(lane.find("bowlerTable"), Qt::Key_Up);
        showSection(lane, 3);
        // Seven frames of 30, then 30, 27 and 20.
        QCOMPARE(figure(lane, "highGameTile"), "287");
        QCOMPARE(figure(lane, "strikeRunTile"), "10");
        QCOMPARE(rows(lane, "rivalTable", 3), "Bob|1|0");
        showSection(lane, 0);
        QTest::keyClick(lane.find("periodBox"), Qt::Key_Down);
        QVERIFY(counted(lane));
        QCOMPARE(figure(lane, "averageTile"), "287");
    }

    void saysWhatToPractiseAndComparesBalls()
    {
        const LaneFixture lane;
        lane.tab().club().write([&](ClubStore &club) {
            // The first frame is 9 where a spare and the strike after it would be 20.
            for (int game = 0; game < 7; ++game) {
                const bool made = game >= 4;
                club.saveGame({.bowler = "Ann",
                               .date = lane.today.addDays(game / 2),
                               .balls = (made ? "9[10]/" : "9[10]-") + QString(11, 'X'),
                               .score = made ? 290 : 279,
                               .details = {.ball = made ? "Zen" : "House"}});
            }
        });
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QVERIFY(counted(lane));
        QCOMPARE(lane.text("adviceHeadline"), "The 10 pin costs you 6 pins a game.");
        QCOMPARE(QAccessible::queryAccessibleInterface(lane.find("leaveBoard"))->child(0)->text(QAccessible::Name),
                 "10 pin, 6.3 pins a game, made 3 of 7 (43%)");
        showSection(lane, 1);
        QCOMPARE(lane.text("spreadSentence"), "The middle half of your games runs from 279 to 290.");
        QCOMPARE(QAccessible::queryAccessibleInterface(lane.find("nightChart"))->child(1)->text(QAccessible::Name),
                 "Game 2: 282, 3 games");
        showSection(lane, 2);
        QCOMPARE(rows(lane, "compareTable", 3), "House|4|279|Zen|3|290");
        QTest::keyClick(lane.find("ballFilter"), Qt::Key_Z);
        QVERIFY(counted(lane));
        QCOMPARE(rows(lane, "compareTable", 3), "Zen|3|290");
        lane.click("compareBy1");
        QVERIFY(!lane.find("compareTable")->isVisible());
    }

    void opensOnTheBowlerLastLookedAtOrLastBowling()
    {
        LaneFixture lane;
        const auto opensOn = [&] {
            lane.restart();
            lane.tab().showPage(BowlingTab::Page::Statistics);
            return counted(lane) ? lane.text("bowlerLabel") : QString();
        };
        lane.tab().club().write([&](ClubStore &club) {
            club.saveGame({.bowler = "Ann", .date = lane.today.addDays(-7), .score = 100});
            club.saveGame({.bowler = "Bob", .date = lane.today, .score = 100});
        });
        QCOMPARE(opensOn(), "Bob");
        QTest::keyClick(lane.find("bowlerTable"), Qt::Key_Up);
        QCOMPARE(opensOn(), "Ann");
        lane.document().setName(0, "Cy");
        lane.document().setTotal(0, 120);
        QCOMPARE(opensOn(), "Cy");
    }

    void datesOnAnAxisAreRoundAndNameTheirYear()
    {
        const auto labels = [](QDate first, QDate last) {
            QStringList found;
            for (const DateTick &tick : dateTicks(first, last, 5, QLocale::c())) {
                found << tick.label;
            }
            return found.join('|');
        };
        QCOMPARE(labels({2026, 3, 3}, {2026, 3, 3}), "3 Mar 2026");
        QCOMPARE(labels({2026, 3, 3}, {2026, 3, 20}), "3 Mar 2026|10 Mar|17 Mar");
        QCOMPARE(labels({2025, 9, 9}, {2026, 5, 5}), "Nov 2025|Jan 2026|Mar|May");
        QCOMPARE(labels({2019, 9, 9}, {2026, 5, 5}), "2021|2023|2025");
    }

    void aRecentPeriodEndsToday()
    {
        const LaneFixture lane;
        lane.tab().club().write([&](ClubStore &club) {
            club.saveGame({.bowler = "Ann", .date = lane.today, .score = 100});
            club.saveGame({.bowler = "Ann", .date = lane.today.addDays(7), .score = 200});
        });
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QTest::keyClick(lane.find("periodBox"), Qt::Key_Down);
        QVERIFY(counted(lane));
        QCOMPARE(figure(lane, "averageTile"), "100");
    }

    void headToHeadFollowsTheLeaguesSchedule()
    {
        const LaneFixture lane;
        const AppContext &context = lane.tab().club().context();
        const QString file = context.dataPath("week.csv");
        writeFile(file, "week,team,opponent,bowler,game 1\n1,Owls,Foxes,Ann,150\n1,Foxes,Owls,Bob,140\n"
                        "1,Bears,Cats,Cy,130\n1,Cats,Bears,Di,120\n");
        const QStringList line{"bowling", "import", file, "--league", "Monday", "--data-dir", context.dataDir};
        QCOMPARE(test::runCommand(commands(), line).err, "");
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QVERIFY(counted(lane));
        showSection(lane, 3);
        QCOMPARE(rows(lane, "rivalTable", 1), "Bob");
        showSection(lane, 2);
        QCOMPARE(rows(lane, "compareTable", 3), "Monday|1|150");
        QTest::keyClick(lane.find("kindBox"), Qt::Key_P);
        QVERIFY(counted(lane));
        QVERIFY(lane.find("noStatistics")->isVisible());
        QTest::keyClick(lane.find("kindBox"), Qt::Key_End);
        QVERIFY(counted(lane));
        QCOMPARE(rows(lane, "bowlerTable", 1), "Ann|Bob|Cy|Di");
    }
};

GAMENIGHT_TEST(StatisticsPageTest)

} // namespace gamenight::bowling

#include "statistics_page_test.moc"
