#include "bowling/view/league/league_rig.h"
#include "bowling/view/league/totals_model.h"
#include "common/view/card.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QUndoStack>

namespace gamenight::bowling {

/// What a secretary does beyond typing scores.
class SecretaryTest : public QObject, LeagueRig
{
    Q_OBJECT

    static constexpr auto sampleNight = "160\n140\n150\n170\n200\n180\n210\n190\n200\n120\n159\n160\n";

    void withAction(const char *action, const std::function<void()> &work) const
    {
        test::onNextDialog([&](QWidget &dialog) {
            if (activate(dialog)) {
                work();
                QCOMPARE(test::unnamedControls(dialog), QStringList());
            }
            dialog.hide();
        });
        child<QAction>(action)->trigger();
        QVERIFY(activate(*m_page));
    }

    void goTo(const char *table, int row, int column) const
    {
        child<QTableView>(table)->setCurrentIndex(child<QTableView>(table)->model()->index(row, column));
    }

    QString label(const char *name) const { return child<QLabel>(name)->text(); }

private slots:
    void init() { openClub(); }
    void cleanup() { closeClub(); }

    void aLeagueStartsFromAPresetAndPastedCells()
    {
        open(std::nullopt);
        withDialog("setUpButton", [this] {
            type("Friday");
            m_page->findChildren<QAbstractButton *>("preset").at(1)->click();
            click("nextButton");
            QString roster;
            for (int bowler = 0; bowler < 20; ++bowler) {
                roster +=
                    QString("Team %1\tBowler %2\t%3\n").arg(QChar('A' + bowler / 5)).arg(bowler).arg(140 + bowler);
            }
            QGuiApplication::clipboard()->setText(roster);
            child<QTabWidget>("steps")->currentWidget()->findChild<QAbstractButton *>("pasteButton")->click();
            click("nextButton");
            child<QSpinBox>("handicap_max")->setValue(80);
            click("nextButton");
            goTo("scheduleTable", 1, 1);
            click("holidayButton");
            QCOMPARE(test::unnamedControls(*QApplication::activeWindow()), QStringList());
            click("finishButton");
        });
        const League league = stored();
        QCOMPARE(league.teamCount(), 4);
        QCOMPARE(namesOf(league, league.teams[3].reserves), QStringList{"Bowler 19"});
        QCOMPARE(league.rules.handicapFor(100), 80);
        QCOMPARE(league.positionRounds, (QList{8, 16}));
        QCOMPARE(league.kindOf(17), WeekKind::PlayOff);
        QCOMPARE(league.night(1).date.daysTo(league.night(2).date), 14);
    }

    void theTopRowMeansItsDigits()
    {
        open(samplePlan());
        // As AZERTY types 1, 6 and 0 without Shift.
        for (const auto &[place, sign] : {std::pair(1, u'&'), {6, u'-'}, {10, u'à'}}) {
#ifdef Q_OS_WIN
            const auto scanCode = static_cast<quint32>(place + 1);
#else
            const auto scanCode = static_cast<quint32>(place + 9);
#endif
            QKeyEvent press(QEvent::KeyPress, QChar(sign).toUpper().unicode(), {}, scanCode, 0, 0, QChar(sign));
            QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
        }
        type("\n");
        QCOMPARE(stored().seat({}).pins, 160);
    }

    void aMatchsTotalsStayInViewUntilTheNextKey()
    {
        open(singlesPlan(6, 1));
        type("101\n102\n");
        QCOMPARE(label("matchTitle"), "A v B");
        type("\n");
        QCOMPARE(label("matchTitle"), "C v D");
        type("103\n104\n105\n106\n");
        QCOMPARE(stored().seat({1, 4}).pins, 105);
        click("nextMatchButton");
        QVERIFY(child<QWidget>("standingsTable")->isVisible());
    }

    void anOddScoreIsQueriedAndItsCorrectionSaysWhatChanged()
    {
        open(samplePlan());
        type(QString(sampleNight).replace(0, 3, "60"));
        QCOMPARE(stored().seat({1, 1, 1, 2}).pins, 160);
        QCOMPARE(label("query"), "Is 60 right for Ann, whose average is 150?");
        goTo("totalsGrid", 1, TotalsModel::FirstGameColumn);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Delete);
        type("160\n");
        QVERIFY(child<QWidget>("query")->isHidden());
        QCOMPARE(label("toastText"), u"Week 1, Owls v Foxes: 1½–2½ instead of ½–3½."_s);
    }

    void aHandicapIsTypedOverAndPointsAreAdjusted()
    {
        open(samplePlan());
        goTo("totalsGrid", 1, TotalsModel::HandicapColumn);
        type(QString("70\n") + sampleNight);
        QCOMPARE(cell("totalsGrid", 4, TotalsModel::FirstGameColumn), "436");
        withAction("adjustAction", [this] {
            child<QDoubleSpinBox>("points")->setValue(-1);
            child<QLineEdit>("reason")->setText("late");
            type("\n");
        });
        QCOMPARE(stored().night(1).sides[1].adjustments, (QList<Adjustment>{{.points = -1, .reason = "late"}}));
    }

    void aRuleChangeAsksFromWhenAndCanBeUndone_data()
    {
        QTest::addColumn<bool>("wholeSeason");
        QTest::addColumn<QString>("effect");
        QTest::newRow("from now on") << false << "No result so far would change.";
        QTest::newRow("whole season") << true << u"Week 1, Owls v Foxes: 3–1 instead of 1½–2½."_s;
    }

    void aRuleChangeAsksFromWhenAndCanBeUndone()
    {
        QFETCH(const bool, wholeSeason);
        open(samplePlan());
        type(sampleNight);
        withAction("settingsAction", [&] {
            child<QTabWidget>("steps")->setCurrentIndex(2);
            child<QSpinBox>("handicap_max")->setValue(60);
            test::onNextDialog([&](QWidget &question) {
                child<QAbstractButton>(wholeSeason ? "wholeSeason" : "fromNow")->click();
                const QString effect = label("effect");
                qobject_cast<QDialog *>(&question)->accept();
                QTEST(effect, "effect");
            });
            click("finishButton");
        });
        QCOMPARE(stored().rulesIn(1).handicapMax, wholeSeason ? 60 : LeagueRules::noLimit);
        QCOMPARE(stored().rulesIn(2).handicapMax, 60);
        click("toastUndo");
        QCOMPARE(stored().rulesIn(2), LeagueRules());
        QCOMPARE(stored().seat({}).pins, 160);
    }

    void aTeamThatJoinedLeavesAgainWithUndo()
    {
        open(samplePlan());
        type(sampleNight);
        const League before = stored();
        withAction("settingsAction", [this] {
            child<QSpinBox>("teamCount")->setValue(3);
            child<QTabWidget>("steps")->setCurrentIndex(1);
            QAbstractItemModel &roster = *child<QTableView>("rosterGrid")->model();
            roster.setData(roster.index(4, 2), "Gus");
            click("finishButton");
        });
        QCOMPARE(stored().teamCount(), 3);
        m_page->undoStack()->undo();
        QCOMPARE(stored(), before);
    }

    void feesAreTickedOffInTheGrid()
    {
        LeaguePlan plan = samplePlan();
        plan.money = {.fee = 1300, .lanes = 1100};
        open(plan);
        type(QString(" ") + sampleNight);
        goTo("totalsGrid", 2, TotalsModel::FirstGameColumn + 5);
        type("5,50\n");
        showView(5);
        QCOMPARE(child<FigureTile>("owedTile")->figure(), "33.50");
        QCOMPARE(child<FigureTile>("fundTile")->figure(), "24.00");
        QCOMPARE(test::unnamedControls(*m_page), QStringList());
        click("settleButton");
        QCOMPARE(child<FigureTile>("paidTile")->figure(), "52.00");
    }

    void moneyIsAbsentUntilThereIsAFee()
    {
        open(samplePlan());
        type(" ");
        QVERIFY(!child<QTabBar>("viewTabs")->isTabVisible(5));
        QVERIFY(child<QTableView>("totalsGrid")->isColumnHidden(TotalsModel::FirstGameColumn + 5));
        QVERIFY(stored().night(1).payments.isEmpty());
    }

    void lanesAndOpponentsChangeOnTheSchedule()
    {
        open(singlesPlan(4, 2));
        showView(4);
        withDialog("changeMatchButton", [this] {
            child<QComboBox>("opponent")->setCurrentText("C");
            child<QComboBox>("lane")->setCurrentIndex(child<QComboBox>("lane")->findData(3));
            type("\n");
        });
        QCOMPARE(cell("scheduleGrid", 0, 3), "B v D");
        QCOMPARE(cell("scheduleGrid", 0, 4), "A v C");
    }

    void aPositionRoundAndARollOffPairThemselves()
    {
        LeaguePlan plan = singlesPlan(4, 2);
        plan.positionRounds = {2};
        plan.playOff = PlayOff::TopTeams;
        plan.playOffTeams = 2;
        open(plan);
        child<QAction>("nextWeekAction")->trigger();
        QVERIFY(child<QWidget>("noMatch")->isVisible());
        child<QAction>("previousWeekAction")->trigger();
        QVERIFY(child<QWidget>("totalsGrid")->hasFocus());
        type("101\n102\n103\n104\n");
        child<QAction>("nextWeekAction")->trigger();
        QCOMPARE(label("matchTitle"), "D v B");
        type("200\n100\n100\n190\n");
        child<QAction>("nextWeekAction")->trigger();
        QCOMPARE(label("matchTitle"), "D v A");
        type("100\n101\n");
        showView(1);
        QCOMPARE(child<FigureTile>("champion")->figure(), "A");
    }

    void whatAnotherWindowEnteredIsKept()
    {
        open(samplePlan());
        type("160\n");
        ClubStore other(m_folder->path());
        LeagueStore(other).edit(stored().id, [](League &league) { NightEditor(league).toggleAbsent({1, 1, 0}); });
        type("a");
        QVERIFY(stored().seat({1, 1, 0}).absent);
        QVERIFY(stored().seat({1, 0, 0, 1}).absent);
    }

    void aHandicapIsShownWithTheAverageThatItRestsOn()
    {
        LeaguePlan plan = samplePlan();
        plan.rules.gamesForAverage = 9;
        open(plan);
        type(sampleNight);
        showView(2);
        // Di has bowled 146, and her 72 is still that of 140.
        QCOMPARE((QStringList{cell("averagesTable", 3, 4), cell("averagesTable", 3, 5), cell("averagesTable", 3, 6)}),
                 (QStringList{"146", "140", "72"}));
    }
};

GAMENIGHT_TEST(SecretaryTest)

} // namespace gamenight::bowling

#include "secretary_test.moc"
