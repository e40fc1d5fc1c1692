#include "bowling/cli/commands.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/lane_fixture.h"
#include "bowling/view/statistics/statistics_page.h"
#include "common/model/files.h"

#include <QSignalSpy>
#include <QTreeWidget>

namespace gamenight::bowling {

class StatisticsPageTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] static bool counted(const LaneFixture &lane)
    {
        return QSignalSpy(lane.find<StatisticsPage>("StatisticsPage"), &StatisticsPage::counted).wait();
    }

private slots:
    void anEmptyClubSaysWhatToDo()
    {
        const LaneFixture lane;
        QVERIFY(lane.tab().findChild<StatisticsPage *>() == nullptr);
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QVERIFY(counted(lane));
        QVERIFY(lane.find("emptyLabel")->isVisible());
        QVERIFY(lane.text("emptyLabel").contains("finish a game"));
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
        // Seven frames of 30, then 30, 27 and 20.
        QCOMPARE(lane.text("highGameFigure"), "287");
        QCOMPARE(lane.text("averageFigure"), "194");
        QCOMPARE(lane.text("strikesFigure"), "91%");
        QCOMPARE(lane.find<QTreeWidget>("rivalTable")->topLevelItem(0)->text(1), "1");
        QCOMPARE(test::unnamedControls(lane.tab()), QStringList());

        const QAccessibleInterface *chart = QAccessible::queryAccessibleInterface(lane.find("averageChart"));
        QCOMPARE(chart->childCount(), 2);
        QCOMPARE(chart->child(0)->text(QAccessible::Name), "6 Jan 2020: 101 over 1 game; average so far 101");

        QTest::keyClick(lane.find("bowlerTable"), Qt::Key_Down);
        QCOMPARE(lane.text("singlePinsFigure"), "0%");
        QTest::keyClick(lane.find("bowlerTable"), Qt::Key_Up);
        QTest::keyClick(lane.find("periodBox"), Qt::Key_Down);
        QVERIFY(counted(lane));
        QCOMPARE(lane.text("averageFigure"), "287");
        QTest::keyClick(lane.find("statisticsRulesBox"), Qt::Key_Down);
        QVERIFY(counted(lane));
        QVERIFY(lane.find("emptyLabel")->isVisible());
    }

    void aRecentPeriodEndsToday()
    {
        const LaneFixture lane;
        lane.tab().club().write([](ClubStore &club) {
            club.saveGame({.bowler = "Ann", .date = QDate::currentDate(), .score = 100});
            club.saveGame({.bowler = "Ann", .date = QDate::currentDate().addDays(7), .score = 200});
        });
        lane.tab().showPage(BowlingTab::Page::Statistics);
        QTest::keyClick(lane.find("periodBox"), Qt::Key_Down);
        QVERIFY(counted(lane));
        QCOMPARE(lane.text("averageFigure"), "100");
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
        const auto *rivals = lane.find<QTreeWidget>("rivalTable");
        QCOMPARE(rivals->topLevelItemCount(), 1);
        QCOMPARE(rivals->topLevelItem(0)->text(0), "Bob");
    }
};

GAMENIGHT_TEST(StatisticsPageTest)

} // namespace gamenight::bowling

#include "statistics_page_test.moc"
