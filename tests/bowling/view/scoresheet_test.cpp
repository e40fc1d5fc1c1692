#include "bowling/cli/commands.h"
#include "bowling/model/names.h"
#include "bowling/sheet_samples.h"
#include "bowling/store/league/match_sheet.h"
#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/lane_fixture.h"
#include "common/model/files.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>

namespace gamenight::bowling {

class ScoresheetTest : public QObject
{
    Q_OBJECT

    static QString offered(const LaneFixture &lane)
    {
        QString keys;
        for (const QPushButton *key : lane.find("ballPad")->findChildren<QPushButton *>()) {
            if (key->isEnabled() && key->text().size() == 1) {
                keys += key->text();
            }
        }
        return keys;
    }

private slots:
    void opensReadyForTheFirstKeyOrClick()
    {
        const LaneFixture lane;
        QCOMPARE(lane.sheet().lineCount(), 1);
        lane.type("x5/");
        lane.click("pad9");
        lane.click("pad0");
        lane.click("padFoul");
        lane.click("padSpare");
        lane.press(Qt::Key_7, Qt::KeypadModifier);
        lane.press(Qt::Key_Minus, Qt::KeypadModifier);
        lane.press(Qt::Key_Plus, Qt::KeypadModifier);
        lane.type("8s1");
        QCOMPARE(lane.marks(), "X 5/ 9- F/ 7- X (8)1");
        QCOMPARE(test::unnamedControls(lane.tab()), QStringList());
    }

    void thePadOffersOnlyWhatIsLegal()
    {
        const LaneFixture lane;
        QCOMPARE(offered(lane), "0123456789X");
        lane.type(QString(12, 'X'));
        QCOMPARE(offered(lane), "");
        QCOMPARE(lane.text("promptDetail"), "Final score: 300.");
        lane.clickBox(0, lastFrame, 0);
        lane.click("pad8");
        QCOMPARE(offered(lane), "012/");
    }

    void anImpossibleKeyIsExplainedAndChangesNothing()
    {
        const LaneFixture lane;
        lane.type("75");
        QCOMPARE(lane.marks(), "7");
        QCOMPARE(lane.text("promptNote"), "5 is more than the 3 pins standing.");
        QCOMPARE(test::lastAnnouncement(*lane.find("promptNote")), "5 is more than the 3 pins standing.");
    }

    void theTopRowMeansItsDigits_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QList<int>>("places");
        QTest::addColumn<QString>("marks");
        QTest::newRow("AZERTY") << "&é\"'(à-&è&_&ç" << QList{1, 2, 3, 4, 5, 10, 6, 1, 7, 1, 8, 1, 9}
                                << "12 34 5- 61 71 81 9";
        QTest::newRow("Belgian") << "§&!" << QList{6, 1, 8} << "61 8";
        QTest::newRow("Czech, whose 1 types a plus") << "+ž" << QList{1, 6} << "16";
        QTest::newRow("QWERTY's dash, right of the 0") << "6-" << QList{6, 11} << "6-";
    }

    void theTopRowMeansItsDigits()
    {
        QFETCH(QString, typed);
        QFETCH(QList<int>, places);
        const LaneFixture lane;
        for (int index = 0; index < typed.size(); ++index) {
            lane.pressInTopRow(places.at(index), typed.at(index));
        }
        QTEST(lane.marks(), "marks");
    }

    void theTopRowAlsoTypesPinsAndTotalsAndKeepsItsShiftedSigns()
    {
        const LaneFixture lane;
        lane.trigger("pinDeckAction");
        lane.pressInTopRow(6, u'-');
        lane.pressInTopRow(10, u'à');
        lane.press(Qt::Key_Return);
        lane.pressInTopRow(7, u'/', Qt::ShiftModifier);
        QCOMPARE(lane.marks(), "8[6-10]/");
        lane.trigger("totalAction");
        lane.pressInTopRow(1, u'&');
        lane.pressInTopRow(6, u'-');
        lane.press(Qt::Key_Return);
        QCOMPARE(lane.sheet().line(0).total, 16);
    }

    void aCorrectionAsksForTheGapThenReturnsToTheTurn()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann", "Bob"});
        lane.type("X72X8134");
        lane.clickBox(0, 0, 0);
        lane.type("8");
        QCOMPARE(lane.text("promptDetail"), "Frame 1, ball 2 is missing");
        lane.type("1");
        QCOMPARE(lane.marks(0), "81 X 34");
        QCOMPARE(lane.text("promptHeadline"), "Bob");
        QCOMPARE(lane.text("promptDetail"), "Frame 3, ball 1");
    }

    void correctingASparesFirstBallAsksForItsSecond()
    {
        const LaneFixture lane;
        lane.type("7/8134");
        lane.clickBox(0, 0, 0);
        lane.type("6");
        QCOMPARE(lane.text("promptDetail"), "Correct frame 1, ball 2");
        lane.type("/");
        lane.clickBox(0, 1, 0);
        lane.type("7X");
        QCOMPARE(lane.marks(), "6/ 71 34 X");
    }

    void aNameIsSuggestedAndRecognisedWithoutItsAccents()
    {
        const LaneFixture lane;
        lane.tab().club().write([](ClubStore &club) { club.addBowler("Hélène Dupré"); });
        QCompleter *names = nameCompleter(lane.tab().club(), &lane.tab());
        QTRY_COMPARE(names->model()->rowCount(), 1);
        for (const char *typed : {"dupre", "HÉL"}) {
            names->setCompletionPrefix(typed);
            QCOMPARE(names->currentCompletion(), "Hélène Dupré");
        }
        lane.lineUp({"dupre helene", "Zoe"});
        QCOMPARE(lane.sheet().line(0).name, "Hélène Dupré");
        lane.document().setName(1, "Zoé");
        QCOMPARE(lane.sheet().line(1).name, "Zoé");
    }

    void theKeyboardAloneCorrectsAndErases()
    {
        const LaneFixture lane;
        lane.type("7281");
        lane.press(Qt::Key_Home);
        lane.press(Qt::Key_Right);
        lane.type("/");
        lane.press(Qt::Key_Backspace);
        QCOMPARE(lane.marks(), "7/ 8");
    }

    void thePinDeckRecordsLeavesAndMixesWithCounts()
    {
        const LaneFixture lane;
        for (const char *button : {"pin7", "pin10", "deckEnter"}) {
            lane.click(button);
        }
        QVERIFY(lane.sheet().line(0).game.ball({0, 0})->split);
        QVERIFY(!lane.find("pin5")->isEnabled());
        lane.type("19");
        lane.click("pin1");
        lane.click("pin2");
        QVERIFY(!lane.find("deckEnter")->isEnabled());
        lane.type("-");
        lane.trigger("pinDeckAction");
        lane.type("360");
        lane.press(Qt::Key_Return);
        lane.click("deckEnter");
        lane.click("deckEnter");
        QCOMPARE(lane.marks(), "8[7-10]1 9- 7[3-6-10]/ X");
    }

    void takesTwelveBowlersAndNoMore()
    {
        const LaneFixture lane;
        for (int click = 0; click < 13; ++click) {
            lane.click("addBowlerButton");
        }
        QCOMPARE(lane.sheet().lineCount(), 12);
    }

    void theLineMenuMovesAndRemovesBowlers()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann", "Bob", "Cy"});
        const auto choose = [&](int line, Qt::Key mnemonic) {
            const QRectF name = lane.layout().nameCell(lane.layout().row(line));
            lane.clickCell(name.adjusted(name.width() - 10, 0, 0, 0));
            QTest::keyClick(QApplication::activePopupWidget(), mnemonic);
        };
        choose(2, Qt::Key_U);
        choose(0, Qt::Key_R);
        QCOMPARE(lane.sheet().lineCount(), 2);
        QCOMPARE(lane.sheet().line(0).name, "Cy");
    }

    void nobodyIsRemovedUnlessTheirLineWasChosen()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann", "Bob"});
        const QPoint invitation = lane.layout().bounds().bottomLeft().toPoint() + QPoint(100, 20);
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, invitation, invitation);
        QCoreApplication::sendEvent(lane.find("scoresheet"), &rightClick);
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        lane.type(QString(24, 'X'));
        QVERIFY(!lane.find<QAction>("removeBowlerAction")->isEnabled());
        lane.press(Qt::Key_Left);
        lane.trigger("removeBowlerAction");
        QCOMPARE(lane.sheet().lineCount(), 1);
        QCOMPARE(lane.sheet().line(0).name, "Ann");
    }

    void aLongNoteStaysWithinThePrompt()
    {
        const LaneFixture lane;
        const QString name = "Marie-Claire de la Tour du Pin de Montauban";
        lane.document().open({.lines = {samples::lineOf(name, QString("9-").repeated(9)),
                                        {.name = name.toUpper(), .total = 100},
                                        {.total = 0},
                                        {.total = 0}}});
        lane.click("scoreboardButton");
        QTRY_VERIFY(lane.find("scoreboard")->isVisible());
        const auto *note = lane.find("scoreboard")->findChild<QLabel *>("promptNote");
        QVERIFY(note->text().endsWith("would do it."));
        QTRY_VERIFY(note->parentWidget()->rect().contains(note->geometry()));
    }

    void thePadMakesRoomForEachNewBowler()
    {
        const LaneFixture lane;
        for (int bowlers = 2; bowlers <= 8; ++bowlers) {
            lane.click("addBowlerButton");
            QTRY_VERIFY(lane.find("sheetArea")->height() >= lane.layout().bounds().height());
        }
    }

    void thePadIsWholeInTheSmallestWindow()
    {
        const LaneFixture lane;
        lane.tab().resize(lane.tab().minimumSizeHint());
        QCoreApplication::processEvents();
        QVERIFY(lane.find("ballPad")->rect().contains(lane.find("padErase")->geometry()));
    }

    void aClickOnThePadKeepsTheNameBeingTyped()
    {
        const LaneFixture lane;
        lane.clickCell(lane.layout().nameCell(lane.layout().row(0)));
        lane.type(" Max 7 ");
        lane.click("pad3");
        lane.type("4");
        QCOMPARE(lane.sheet().line(0).name, "Max 7");
        QCOMPARE(lane.marks(), "34");
    }

    void aLineMayHoldOnlyATotal()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann", "Bob"});
        for (const char *total : {"301", "187"}) {
            lane.clickCell(lane.layout().totalCell(lane.layout().row(0)));
            QVERIFY(!lane.sheet().line(0).total);
            lane.type(total);
            lane.press(Qt::Key_Return);
        }
        lane.type("XX");
        QCOMPARE(lane.sheet().line(0).score(), 187);
        QCOMPARE(lane.marks(1), "X X");
    }

    void undoAndRedoCoverEverything()
    {
        const LaneFixture lane;
        QUndoStack *stack = lane.tab().undoStack();
        std::vector<Sheet> states{lane.sheet()};
        const auto recording = connect(stack, &QUndoStack::indexChanged, this, [&] { states.push_back(lane.sheet()); });
        lane.lineUp({"Ann", "Bob"});
        lane.type("9/X");
        lane.trigger("no-tap");
        lane.find<QLineEdit>("dateEdit")->selectAll();
        QTest::keyClicks(lane.find("dateEdit"), "3/3/2026");
        QTest::keyClick(lane.find("dateEdit"), Qt::Key_Return);
        lane.click("nextGameButton");
        QCOMPARE(lane.sheet().line(1).name, "Bob");
        QCOMPARE(lane.sheet().rules(), Rules::NoTap);
        QCOMPARE(lane.sheet().date, QDate(2026, 3, 3));
        QVERIFY(!lane.sheet().isStarted());
        lane.trigger("newGameAction");
        QCOMPARE(lane.sheet().lineCount(), 1);
        disconnect(recording);

        QCOMPARE(stack->count(), 10);
        for (const int index : {9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 4, 8, 10}) {
            stack->setIndex(index);
            QCOMPARE(lane.sheet(), states.at(static_cast<size_t>(index)));
        }
        QCOMPARE(lane.tab().club().store().games({.progress = GameFilter::Progress::Started}).size(), 2U);
    }

    void otherScoringNeverRewritesAFinishedGameAndSaysWhenItClearsBalls()
    {
        const LaneFixture lane;
        lane.type(QString("9-").repeated(9) + "X72");
        const qint64 finished = lane.sheet().line(0).id;
        lane.trigger("current-frame");
        QCOMPARE(lane.sheet().rules(), Rules::CurrentFrame);
        QVERIFY(!lane.sheet().isStarted());
        QCOMPARE(lane.tab().club().store().game(finished)->score, 9 * 9 + 19);
        lane.type("9/");
        lane.trigger("no-tap");
        QVERIFY(lane.text("promptNote").contains("Undo brings them back"));
    }

    void theWheelChangesNeitherPageNorDate()
    {
        const LaneFixture lane;
        const Sheet before = lane.sheet(); // NOLINT(performance-unnecessary-copy-initialization): a snapshot.
        for (const char *field : {"pageSwitcher", "dateEdit"}) {
            QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(lane.find(field), &wheel);
        }
        QCOMPARE(lane.sheet(), before);
        QVERIFY(lane.find("scoresheet")->isVisible());
    }

    void reopensOnTheSameSheetAtTheNextBall()
    {
        LaneFixture lane;
        lane.lineUp({"Ann", "Bob"});
        lane.type("X7");
        const Sheet before = lane.sheet();
        lane.restart();
        QCOMPARE(lane.sheet(), before);
        lane.type("/");
        QCOMPARE(lane.marks(1), "7/");
    }

    void followsWhatOtherPagesDoToItsGames()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann"});
        lane.type("X");
        ClubDocument &club = lane.tab().club();
        club.write([](ClubStore &store) { store.ensureBowler("Zed"); });
        QVERIFY(lane.tab().undoStack()->canUndo());
        club.write([](ClubStore &store) { store.renameBowler(store.findBowler("Ann"), "Anne"); });
        QCOMPARE(lane.sheet().line(0).name, "Anne");
        QVERIFY(!lane.tab().undoStack()->canUndo());
        club.write([&](ClubStore &store) { store.deleteGame(lane.sheet().line(0).id); });
        QVERIFY(!lane.sheet().isStarted());
    }

    void eachTeamKeepsItsOwnTurn()
    {
        const LaneFixture lane;
        lane.document().open(
            {.teams = {"Owls", "Foxes"},
             .lines = {samples::lineOf("Ann", ""), samples::lineOf("Bob", ""), samples::lineOf("Cy", "", 1)}});
        lane.type("XX7");
        QVERIFY(lane.text("promptNote").contains("Page Down"));
        lane.press(Qt::Key_PageDown);
        lane.type("9/");
        lane.press(Qt::Key_PageDown);
        lane.type("2");
        QCOMPARE((QStringList{lane.marks(0), lane.marks(1), lane.marks(2)}), (QStringList{"X 72", "X", "9/"}));
    }

    void theScoreboardTakesBallsAndClosesOnEscape()
    {
        const LaneFixture lane;
        lane.click("scoreboardButton");
        const QPointer board = lane.find("scoreboard");
        QTRY_COMPARE(QApplication::focusWidget(), lane.find("scoreboardSheet"));
        QVERIFY(board->isFullScreen());
        lane.type("X");
        QCOMPARE(lane.marks(), "X");
        lane.press(Qt::Key_Escape);
        QTRY_VERIFY(!board);
    }

    void aScreenReaderFindsEveryBox()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann"});
        lane.type("X72");
        const QAccessibleInterface *sheet = QAccessible::queryAccessibleInterface(lane.find("scoresheet"));
        QCOMPARE(sheet->childCount(), 1 + 21 + 1);
        QCOMPARE(sheet->child(1)->text(QAccessible::Name), "Ann, frame 1, ball 1: strike. Running total 19");
        QCOMPARE(sheet->child(22)->text(QAccessible::Name), "Ann: 28 so far, at best 268");
        QCOMPARE(sheet->focusChild()->text(QAccessible::Name), "Ann, frame 3, ball 1: empty");
        sheet->child(3)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(lane.document().cursor(), (SheetPosition{0, {1, 0}}));
    }

    void awkwardNamesStayText()
    {
        const LaneFixture lane;
        const QSize needed = lane.tab().minimumSizeHint();
        lane.type("X");
        for (const QString &name : test::awkwardNames()) {
            lane.trigger("nameAction");
            lane.find<QLineEdit>("nameEditor")->setText(name);
            lane.press(Qt::Key_Return);
            QCOMPARE(lane.sheet().line(0).name, tidyName(name));
            QVERIFY(QAccessible::queryAccessibleInterface(lane.find("scoresheet"))
                        ->child(1)
                        ->text(QAccessible::Name)
                        .startsWith(tidyName(name)));
            QCOMPARE(lane.tab().minimumSizeHint(), needed);
        }
    }

    void aMatchFollowsItsLeague()
    {
        const LaneFixture lane;
        ClubDocument &club = lane.tab().club();
        const QString file = club.context().dataPath("week.csv");
        writeFile(file,
                  "week,team,opponent,bowler,game 1,game 2\n1,Owls,Foxes,Ann,120,120\n1,Foxes,Owls,Bob,200,200\n");
        QCOMPARE(test::runCommand(commands(), {"bowling", "import", file, "--league", "Monday", "--data-dir",
                                               club.context().dataDir})
                     .err,
                 "");
        club.refresh();
        lane.document().open(*matchSheet(club.store(), {.leagueId = club.store().games().front().slot.league}));
        QCOMPARE(lane.sheet().line(0).handicap, 90);
        QVERIFY(lane.find("addBowlerButton")->isHidden());

        // With no earlier week, the handicap is 90% of 220 less the night's own average, here (300 + 120) / 2.
        lane.clickBox(0, 0, 0);
        lane.press(Qt::Key_Delete);
        lane.type(QString(12, 'X'));
        QCOMPARE(lane.sheet().line(0).handicap, 9);
        QCOMPARE(lane.text("promptDetail"), "Owls wins with 309.");
        lane.click("nextGameButton");
        QCOMPARE(lane.sheet().line(0).total, 120);
        lane.click("nextGameButton");
        QVERIFY(!lane.find("scoresheet")->isVisible());

        club.write([&](ClubStore &store) {
            store.db().run("UPDATE games SET score = 150, balls = '' WHERE id = ?", {lane.sheet().line(0).id});
        });
        lane.tab().showPage(BowlingTab::Page::Scoresheet);
        QCOMPARE(lane.sheet().line(0).total, 150);
    }

    void aNameTooWideForThePromptEndsInAnEllipsis()
    {
        const LaneFixture lane;
        lane.lineUp({QString(60, 'W'), "Bob"});
        for (int frame = 0; frame < lastFrame; ++frame) {
            lane.type("x00");
        }
        lane.type("xxx00");
        const QString result = lane.text("promptDetail");
        QVERIFY2(result.startsWith("WW") && result.contains("… wins"), qPrintable(result));
    }

    void seededKeysKeepTheCursorValidAndTheStoreInStep()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann", "Bob"});
        Random random(3);
        const QList<Qt::Key> moves{Qt::Key_Left, Qt::Key_Up,     Qt::Key_Down,
                                   Qt::Key_Home, Qt::Key_Escape, Qt::Key_Backspace};
        for (int step = 0; step < 300; ++step) {
            if (step % 4 == 0) {
                lane.press(random.pick(moves));
            } else {
                lane.type(random.pick(QString("0123456789XX//-FS")));
            }
            const Cursor cursor = lane.document().cursor();
            QVERIFY(cursor ? rackAt(lane.sheet(), cursor).has_value() : lane.sheet().isComplete());
        }
        QCOMPARE(lane.tab().club().store().game(lane.sheet().line(1).id)->balls, lane.marks(1));
    }
};

GAMENIGHT_TEST(ScoresheetTest)

} // namespace gamenight::bowling

#include "scoresheet_test.moc"
