#include "bowling/model/league/sample_league.h"
#include "bowling/model/league/season.h"
#include "bowling/model/names.h"
#include "bowling/report/league/league_text.h"
#include "bowling/store/league/league_store.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/league_rig.h"
#include "bowling/view/league/race_lanes.h"
#include "bowling/view/league/setup/roster_model.h"
#include "bowling/view/league/totals_model.h"
#include "common/view/plain_text.h"
#include "support/test_support.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QUndoStack>

namespace gamenight::bowling {

class LeaguePageTest : public QObject, LeagueRig
{
    Q_OBJECT

private slots:
    void init() { openClub(); }
    void cleanup() { closeClub(); }

    void aLeagueIsSetUpByKeyboard()
    {
        open(std::nullopt);
        withDialog("setUpButton", [this] {
            type("\n");
            QCOMPARE(child<QDialog>("LeagueSetupDialog")->findChild<QLabel *>("problem")->text(),
                     "Give the league a name.");
            child<QSpinBox>("teamCount")->setValue(2);
            child<QSpinBox>("teamSize")->setValue(2);
            type("Friday\n");
            type("Owls\nAnn\n150\nBob\n\nFoxes\nCy\n999\n200\n\nEve\n100\n\n");
            QCOMPARE(test::unnamedControls(*QApplication::activeWindow()), QStringList());
            type("\n");
            QCOMPARE(test::unnamedControls(*QApplication::activeWindow()), QStringList());
            type("\n\n");
        });
        const League league = stored();
        QCOMPARE(league.name, "Friday");
        QCOMPARE(league.teamName(1), "Foxes");
        QCOMPARE(namesOf(league, league.teams[0].lineUp + league.teams[1].lineUp),
                 (QStringList{"Ann", "Bob", "Cy", ""}));
        QCOMPARE(namesOf(league, league.substitutes), QStringList{"Eve"});
        QCOMPARE(enteringAverage(league, "Bob"), std::nullopt);
        QCOMPARE(enteringAverage(league, "Cy"), 200);
        QCOMPARE(enteringAverage(league, "Eve"), 100);
        QCOMPARE(league.rules, LeagueRules());
        QTRY_VERIFY(child<QWidget>("totalsGrid")->hasFocus());
    }

    void leavingTheSetUpGivesTheKeysBackToTheWindow()
    {
        open(std::nullopt);
        test::onNextDialog([](QWidget &dialog) {
            QVERIFY(activate(dialog));
            type("Friday\nOwls\n");
            test::onNextDialog([](QWidget &box) { box.findChild<QPushButton *>("confirmButton")->click(); });
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        click("setUpButton");
        QTRY_COMPARE(QApplication::focusWidget(), child<QWidget>("setUpButton"));
    }

    void aMistypedNameDoesNotJoinTheClub()
    {
        open(samplePlan());
        test::onNextDialog([this](QWidget &dialog) {
            child<QTabWidget>("steps")->setCurrentIndex(1);
            QAbstractItemModel &roster = *child<QTableView>("rosterGrid")->model();
            roster.setData(roster.index(5, RosterModel::BowlerColumn), "Flp");
            roster.setData(roster.index(5, RosterModel::AverageColumn), "130");
            roster.setData(roster.index(5, RosterModel::BowlerColumn), "Flo");
            qobject_cast<QDialog *>(&dialog)->accept();
        });
        child<QAction>("settingsAction")->trigger();
        QCOMPARE(namesOf(stored(), stored().substitutes), (QStringList{"Eve", "Flo"}));
        QCOMPARE(m_club->store().findBowler("Flp"), 0);
    }

    void aNightIsTypedWithoutTheMouse()
    {
        open(samplePlan());
        const QAbstractItemModelTester tester(child<QTableView>("totalsGrid")->model());
        // The last entry is one too many, and goes nowhere.
        type("160\n140\n150\n170\n200\n180\n210\n190\n200\n120\n159\n160\n99\n");
        QCOMPARE(test::unnamedControls(*m_page), QStringList());
        showView(1);
        QCOMPARE(cell("standingsTable", 0, 1), "Foxes");
        QCOMPARE(cell("standingsTable", 0, 2), u"2½"_s);
        QCOMPARE(cell("standingsTable", 0, 5), "1309");
        QCOMPARE(cell("resultsTable", 0, 2), "429");
        QCOMPARE(test::unnamedControls(*m_page), QStringList());
    }

    void theBallsRollAsFarAsTheTeamsHaveCome()
    {
        open(samplePlan());
        type("160\n140\n150\n170\n200\n180\n210\n190\n200\n120\n159\n160\n");
        const auto told = [](const QList<LaneRace::Lane> &lanes) {
            QStringList lines;
            for (const LaneRace::Lane &lane : lanes) {
                lines << QString("%1 %2 %3").arg(lane.name.simplified(), lane.figure).arg(lane.share, 0, 'f', 3);
            }
            return lines;
        };
        // Foxes took 2.5 of the 4 points, with 1309 pins on a lane of 6 times 220.
        const Season season(stored());
        QCOMPARE(told(lanesOfSeason(season)), (QStringList{u"Foxes 2½ 1.000"_s, u"Owls 1½ 0.600"_s}));
        QCOMPARE(told(lanesOfWeek(season, 1)), (QStringList{u"1 Owls 1½ 0.375"_s, u"2 Foxes 2½ 0.625"_s}));
        QCOMPARE(told(lanesOfMatch(season, 0)).last(), "Foxes 1309 0.992");
        QVERIFY(lanesOfWeek(season, 0).isEmpty());
    }

    void tabGoesThroughTheWeekBeforeTheGrid()
    {
        open(samplePlan());
        child<QWidget>("leagueButton")->setFocus();
        QStringList reached;
        for (int step = 0; step < 8 && !reached.contains("totalsGrid"); ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(reached, (QStringList{"weekChoice", "matchList", "sheetButton", "totalsGrid"}));
    }

    void theGridIsCopiedWhole()
    {
        open(samplePlan());
        type("160\n140\n");
        QTest::keyClick(child<QTableView>("totalsGrid"), Qt::Key_C, Qt::ControlModifier);
        const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
        QVERIFY(copied->text().startsWith("Bowler\t"));
        QVERIFY(copied->html().contains("<td>160</td><td>140</td>"));
    }

    void enterLeadsOnToTheNextMatch()
    {
        LeaguePlan plan = samplePlan();
        plan.gamesPerNight = 1;
        addTeam(plan, "Bears", {"Gus", ""});
        open(plan);
        type("101\n102\n103\n104\n105\n");
        QCOMPARE(stored().seat({1, 2, 0}).pins, 105);
        QCOMPARE(Season(stored()).weekDue(), 2);
    }

    void enterGoesDownTheColumnsOnlyWhenAsked()
    {
        open(samplePlan());
        child<QAction>("byGameAction")->trigger();
        type("101\n102\n103\n104\n");
        QCOMPARE(stored().seat({1, 0, 1, 0}).pins, 102);
        child<QAction>("byGameAction")->trigger();
        type("201\n202\n");
        QCOMPARE(stored().seat({1, 0, 0, 2}).pins, 202);
    }

    void enterPassesOverAMatchThatIsOver()
    {
        LeaguePlan plan = samplePlan();
        plan.gamesPerNight = 1;
        addTeam(plan, "Bears", {"Gus", ""});
        open(plan);
        type("101\n102\n103\n104\n105\n");
        child<QTableView>("matchList")->selectRow(0);
        type("111\n112\n113\n114\n\n99\n");
        QCOMPARE(stored().seat({1, 2, 0}).pins, 105);
    }

    void anAbsenceAsksBeforeItErasesAScore()
    {
        open(samplePlan());
        type("160\n");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Left);
        withDialog("absentButton", [] { QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape); });
        QCOMPARE(stored().seat({}).pins, 160);
        withDialog("absentButton", [this] { click("confirmButton"); });
        QVERIFY(stored().seat({}).absent);
    }

    void anImpossibleScoreStaysToBeMended()
    {
        open(samplePlan());
        type("1600\n");
        QVERIFY(child<QWidget>("matchCard")->findChild<QLabel *>("problem")->text().contains("1600"));
        QVERIFY(!stored().isStarted());
        type("160\n");
        QCOMPARE(stored().seat({}).pins, 160);
    }

    void anAbsenceTakesOneKeyAndCanBeUndone()
    {
        open(samplePlan());
        type("160\na170\n");
        QCOMPARE(cell("totalsGrid", 1, TotalsModel::FirstGameColumn + 2), "abs. 140");
        QCOMPARE(stored().seat({1, 0, 1}).pins, 170);
        m_page->undoStack()->setIndex(1);
        QVERIFY(!stored().seat({1, 0, 0, 2}).absent);
        QCOMPARE(m_club->store().games().size(), 1U);
        m_page->undoStack()->setIndex(3);
        QCOMPARE(stored().seat({1, 0, 1}).pins, 170);
    }

    void undoBringsBackTheBallsThatATotalReplaced()
    {
        open(samplePlan());
        m_club->write([](ClubStore &club) {
            club.saveGame(
                {.bowler = "Ann", .number = 1, .balls = "X 7/", .slot = {LeagueStore(club).find("Tuesday"), 1}});
        });
        QTRY_COMPARE(cell("totalsGrid", 1, TotalsModel::FirstGameColumn), "under way");
        type("180\n");
        QCOMPARE(stored().seat({}).balls, "");
        m_page->undoStack()->undo();
        QCOMPARE(stored().seat({}).balls, "X 7/");
    }

    void enterPassesOverGamesBowledBallByBall()
    {
        open(samplePlan());
        m_club->write([](ClubStore &club) {
            club.saveGame({.bowler = "Ann", .number = 2, .balls = "X", .slot = {LeagueStore(club).find("Tuesday"), 1}});
        });
        QTRY_COMPARE(cell("totalsGrid", 1, TotalsModel::FirstGameColumn + 1), "under way");
        type("180\n190\n");
        QCOMPARE(stored().seat({1, 0, 0, 1}).balls, "X");
        QCOMPARE(stored().seat({1, 0, 0, 2}).pins, 190);
    }

    void aSubstituteStepsInFromTheGameUnderTheCursor()
    {
        open(samplePlan());
        type("160\n");
        withDialog("bowlerButton", [] { type("\n"); });
        type("111\n");
        QCOMPARE(cell("totalsGrid", 2, 0), "Eve (substitute)");
        QCOMPARE(nameAt(stored(), {}), "Ann");
        QCOMPARE(nameAt(stored(), {1, 0, 0, 1}), "Eve");
        QCOMPARE(stored().seat({1, 0, 0, 1}).pins, 111);
    }

    void aSubstitutesEnteringAverageCanBeTakenAway()
    {
        open(samplePlan());
        withDialog("bowlerButton", [this] {
            QCOMPARE(child<QSpinBox>("average")->value(), 100);
            child<QSpinBox>("average")->setValue(0);
            type("\n");
        });
        QCOMPARE(enteringAverage(stored(), "Eve"), std::nullopt);
    }

    void bowlersWhoShareAPositionEachShowTheirOwnPoints()
    {
        LeaguePlan plan = samplePlan();
        plan.rules.stakes = Stakes::individual();
        open(plan);
        m_club->write([](ClubStore &club) {
            LeagueStore(club).edit(LeagueStore(club).find("Tuesday"), [](League &league) {
                bowlSampleNight(league);
                NightEditor(league).substitute({1, 0, 1, 1}, league.enrol("Eve"));
            });
        });
        // Against Di's 192 231 232, Bob has 206, then Eve 308 and 288. The series is neither's.
        const int pointsColumn = TotalsModel::FirstGameColumn + 4;
        QTRY_COMPARE(cell("totalsGrid", 3, 0), "Eve (substitute)");
        QCOMPARE(cell("totalsGrid", 2, pointsColumn), "1");
        QCOMPARE(cell("totalsGrid", 3, pointsColumn), "2");
    }

    void aMatchIsPostponedOrForfeited()
    {
        LeaguePlan plan = samplePlan();
        plan.rules.onForfeit = Unopposed::WinsAll;
        open(plan);
        withDialog("matchButton", [this] {
            QVERIFY(child<QWidget>("asScheduled")->hasFocus());
            child<QAbstractButton>("postponedOpen")->click();
            type("\n");
        });
        QCOMPARE(stored().weeks[0].matches[0].timing, Match::Timing::Postponed);
        QCOMPARE(LeagueText::timingNote(stored().night(1), stored().night(1).matches[0]), "Postponed");
        type("160\n");
        QCOMPARE(LeagueText::timingNote(stored().night(1), stored().night(1).matches[0]), "Bowled late");
        withDialog("matchButton", [this] {
            QVERIFY(child<QWidget>("postponedOpen")->hasFocus());
            child<QAbstractButton>("awayForfeits")->click();
            type("\n");
        });
        showView(1);
        QCOMPARE(cell("standingsTable", 0, 1), "Owls");
        QCOMPARE(cell("standingsTable", 0, 2), "4");
    }

    void aWeeksDateIsTypedOverUntilItIsTaken()
    {
        open(samplePlan());
        test::onNextDialog([](QWidget &dialog) {
            QVERIFY(activate(dialog));
            type("2027-02-31\n2027-02-02\n");
            dialog.close();
        });
        child<QAction>("weekDateAction")->trigger();
        QCOMPARE(stored().weeks[1].date, QDate(2027, 2, 9));
    }

    void theAveragesAreSortedByKeyboard()
    {
        open(samplePlan());
        showView(2);
        auto *table = child<QTableView>("averagesTable");
        table->setCurrentIndex(table->model()->index(0, 4));
        QTest::keyClick(table, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(cell("averagesTable", 0, 0), "Cy");
        QTest::keyClick(table, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(cell("averagesTable", 0, 0), "Eve");
    }

    void theGameUnderTheCursorOpensOnTheScoresheet()
    {
        open(samplePlan());
        Sheet opened;
        connect(m_page.get(), &LeaguePage::sheetRequested, this, [&](const Sheet &sheet) { opened = sheet; });
        type("160\n");
        click("sheetButton");
        QCOMPARE(opened.title, "Tuesday, week 1, game 2 of 3");
        QCOMPARE(opened.lineCount(), 4);
    }

    void namesGiveWayBeforeFigures_data()
    {
        QTest::addColumn<int>("view");
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<int>("teamColumn");
        QTest::newRow("night") << 0 << QByteArray("totalsGrid") << 0;
        QTest::newRow("standings") << 1 << QByteArray("standingsTable") << 1;
        QTest::newRow("averages") << 2 << QByteArray("averagesTable") << 1;
    }

    void namesGiveWayBeforeFigures()
    {
        QFETCH(const int, view);
        QFETCH(const QByteArray, name);
        QFETCH(const int, teamColumn);
        LeaguePlan plan = samplePlan();
        plan.teams[0].name = "<b>Amicale</b>" + QString(" des Cheminots").repeated(6);
        plan.teams[1].name = plan.teams[0].name + " 2";
        open(plan);
        m_page->resize(170 * m_page->fontMetrics().averageCharWidth(), m_page->height());
        showView(view);
        const auto *table = child<QTableView>(name.constData());
        const QHeaderView *header = table->horizontalHeader();
        QTRY_COMPARE(header->length(), table->viewport()->width());
        for (int column = 0; column < header->count(); ++column) {
            QVERIFY(header->isSectionHidden(column) || header->sectionSize(column) >= header->sectionSizeHint(column));
        }
        QCOMPARE(table->model()->index(0, teamColumn).data(Qt::ToolTipRole).toString(),
                 plainToolTip(plan.teams[0].name));
    }

    void awkwardNamesStayTextAndDoNotWidenThePage()
    {
        LeaguePlan plan = samplePlan();
        plan.teamSize = 1;
        plan.teams.clear();
        for (const QString &name : test::awkwardNames()) {
            addTeam(plan, {}, {tidyName(name)});
            plan.name += name;
        }
        open(plan);
        type(QString("100\n").repeated(3 * plan.teamCount()));
        for (int view = 4; view > 0; --view) {
            showView(view);
            QVERIFY(m_page->minimumSizeHint().width() < 1000);
        }
        QStringList shown;
        for (int row = 0; row < plan.teamCount(); ++row) {
            shown << cell("standingsTable", row, 1);
        }
        for (const Team &team : std::as_const(plan.teams)) {
            QVERIFY(shown.contains(plan.nameOf(team.lineUp.first())));
        }
    }
};

GAMENIGHT_TEST(LeaguePageTest)

} // namespace gamenight::bowling

#include "league_page_test.moc"
