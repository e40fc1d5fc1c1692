#include "common/model/files.h"
#include "slalom/view/slalom_rig.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

namespace gamenight::slalom {
namespace {

void answerFileDialog(const QString &path)
{
    test::onNextDialog([path](QWidget &dialog) {
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept");
    });
}

QString takeErrorMessage(const SlalomRig &rig)
{
    QCoreApplication::processEvents();
    auto *box = rig.find<QMessageBox>("errorBox");
    QString message = box->text();
    delete box;
    rig.activate();
    return message;
}

} // namespace

class SlalomTabTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstCardShowsTheKeysAndStartAndTheCardsLeaveForTheRun()
    {
        const SlalomRig rig;
        QCOMPARE(rig.document().course(), (CourseId{Level::Green, 7}));
        QCOMPARE(rig.text("gatesLeft"), "10 gates left");
        QVERIFY(rig.find("keyPicture")->isVisible() && !rig.find("boardCard")->isVisible());
        QCOMPARE(rig.find<QAbstractButton>("goButton")->text(), "Start (Space)");
        QCOMPARE(test::unnamedControls(*rig.tab).join(','), "");
        rig.click("goButton");
        QCOMPARE(rig.phase(), Phase::Countdown);
        for (const QAbstractButton *button : rig.tab->findChildren<QAbstractButton *>()) {
            QVERIFY(!button->isVisible());
        }
        QCOMPARE(rig.field()->size(), rig.tab->size());
    }

    void aRunShowsItsSplitsThenItsMedalAndSpaceTriesAgain()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        QTRY_VERIFY_WITH_TIMEOUT(rig.document().par(), 120'000);
        const MedalTimes times = rig.document().par()->times;
        rig.start();
        rig.ski(10);
        const QString fromGold = QString::number((rig.game().ticks() - times.gold) / 100.0, 'f', 2);
        QCOMPARE(rig.text("score"), "10");
        QCOMPARE(rig.text("split"), "+" + fromGold);
        QCOMPARE(rig.text("messageTitle"), "Bronze medal!");
        QVERIFY(rig.text("messageText").startsWith("10 gates in " + rig.text("clock")));
        QVERIFY(rig.text("messageText").contains(fromGold + " s from gold"));
        QVERIFY(test::lastAnnouncement(*rig.tab).startsWith("Bronze medal!\n10 gates in "));
        QCOMPARE(test::unnamedControls(*rig.tab).join(','), "");

        SlalomRig::tap(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Countdown);
        QCOMPARE(rig.text("score"), "0");
        QCOMPARE(rig.document().course(), (CourseId{Level::Black, 7}));
        rig.skiForGold();
        QCOMPARE(rig.text("messageTitle"), "Gold medal!");
        QVERIFY(rig.text("rival").startsWith("−") && rig.text("messageNotes").contains("You beat the ghost!"));
        QCOMPARE(rig.cell(1, 4), "+" + fromGold);
    }

    void spaceJustAfterTheFinishShowsTheResult()
    {
        const SlalomRig rig;
        rig.start();
        while (!rig.game().isOver()) {
            rig.pass(1);
        }
        SlalomRig::tap(Qt::Key_Space);
        QVERIFY(rig.phase() == Phase::Ended && rig.find("messageTitle")->isVisible());
    }

    void aPauseHidesTheSlopeAndMakesTheRunPractice()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        rig.start();
        rig.pass(60);
        QVERIFY(rig.shows(Sprite::FlagRed));
        SlalomRig::tap(Qt::Key_P);
        QVERIFY(!rig.shows(Sprite::FlagRed) && !rig.shows(Sprite::FirTall) && !rig.shows(Sprite::FirSmall));
        QVERIFY(rig.text("messageText").contains("practice"));
        rig.start();
        rig.ski(10);
        QCOMPARE(rig.text("score"), "10");
        QCOMPARE(rig.text("messageTitle"), "Finished!");
        QVERIFY(rig.scores().empty() && !rig.document().records().best());
    }

    void theCardsStayApartAndInSightAtAnySize()
    {
        const SlalomRig rig;
        setReduceMotion(true);
        rig.document().chooseMode(Mode::Tour);
        for (const auto &[width, shown] :
             {std::pair(1900, 3), std::pair(1280, 3), std::pair(820, 2), std::pair(640, 2)}) {
            rig.window->resize(width, 560);
            QTRY_COMPARE(rig.field()->width(), rig.tab->width());
            QRegion covered;
            int count = 0;
            for (const char *name : {"messageCard", "boardCard", "menuCard"}) {
                if (const QWidget *card = rig.find(name); card->isVisible()) {
                    QVERIFY(rig.field()->rect().contains(card->geometry()) && !covered.intersects(card->geometry()));
                    covered += card->geometry();
                    ++count;
                }
            }
            QCOMPARE(count, shown);
        }
    }

    void aMenuOffersTheLevelsAndTheChoiceIsRemembered()
    {
        SlalomRig rig;
        const QList<QAction *> levels = rig.tab->menus().at(1)->actions();
        QCOMPARE(levels.size(), 4);
        levels[2]->trigger();
        QCOMPARE(rig.document().course().level, Level::Red);
        SlalomRig::tap(Qt::Key_M);
        rig.open();
        QVERIFY(rig.find<QAbstractButton>("redButton")->isChecked());
        QVERIFY(!rig.find<QAction>("soundAction")->isChecked());
    }

    void withNoNameStoredTheKeysStayWithTheGame()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        rig.start();
        rig.ski(2);
        QVERIFY(rig.find("nameEdit")->isVisible());
        SlalomRig::tap(Qt::Key_R);
        QCOMPARE(rig.phase(), Phase::Countdown);
        QCOMPARE(rig.scores().at(0).replay.player, "");
    }

    void closingTheNameBoxGivesTheKeysBack()
    {
        SlalomRig rig;
        rig.click("blackButton");
        rig.start();
        rig.ski(10);
        SlalomRig::tap(Qt::Key_Return);
        auto *name = rig.find<QLineEdit>("nameEdit");
        QVERIFY(name->hasFocus());
        QKeyEvent stillHeld(QEvent::KeyPress, Qt::Key_D, {}, "d", true);
        QApplication::sendEvent(name, &stillHeld);
        QTest::keyClicks(name, "Ann Mrar\r");
        SlalomRig::tap(Qt::Key_Return);
        QVERIFY(name->hasFocus());
        QTest::keyClicks(name, "Ann Marr\r");
        QVERIFY(rig.field()->hasFocus() && !name->isVisible());
        QCOMPARE(rig.phase(), Phase::Ended);
        QCOMPARE(rig.cell(0, 1), "Ann Marr");

        rig.start();
        rig.ski(5);
        QVERIFY(rig.field()->hasFocus() && name->isVisible());
        SlalomRig::tap(Qt::Key_Return);
        QVERIFY(name->hasFocus());
        QTest::keyClicks(name, "Oops");
        SlalomRig::tap(Qt::Key_Escape);
        QVERIFY(rig.field()->hasFocus());
        rig.open();
        QCOMPARE(rig.cell(0, 2), "10");
        QCOMPARE(rig.cell(1, 1), "Ann Marr");
    }

    void theTableComesWithTheFirstScoreAndKeepsANameThatWasLeftTyped()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        rig.start();
        rig.ski(2);
        QVERIFY(rig.find("table")->isVisible());
        QTest::keyClicks(rig.field(), "\r");
        QTest::keyClicks(QApplication::focusWidget(), "Bo");
        rig.click("blueButton");
        QVERIFY(!rig.find("table")->isVisible() && rig.field()->hasFocus());
        rig.click("blackButton");
        QCOMPARE(rig.cell(0, 1), "Bo");
    }

    void showMeSkisTheGoldLineIsNotFiledAndHandsOverTheSameCourse()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        const CourseId course = rig.document().course();
        rig.click("otherButton2");
        QTest::keyPress(rig.field(), Qt::Key_Left);
        rig.pass(1300);
        QCOMPARE(rig.text("messageTitle"), "Gold medal!");
        QVERIFY(rig.scores().empty() && !rig.find("nameEdit")->isVisible());
        SlalomRig::tap(Qt::Key_Space);
        QCOMPARE(rig.document().driver(), Driver::Player);
        QCOMPARE(rig.document().course(), course);
    }

    void theSameCourseAgainRacesTheGhostOfTheBestRun()
    {
        SlalomRig rig;
        rig.click("blackButton");
        const CourseId course = rig.document().course();
        for (const int gates : {10, 3}) {
            rig.start();
            QCOMPARE(rig.shows(Sprite::GhostStraight), gates == 3);
            rig.ski(gates);
        }
        QVERIFY(rig.text("messageNotes").contains("The ghost wins"));
        rig.open();
        QVERIFY(rig.text("messageNotes").contains("Ghost of Skier: 10 gates"));
        rig.trigger("ghostAction");
        QVERIFY(!rig.shows(Sprite::GhostStraight));

        SlalomRig::tap(Qt::Key_N);
        QVERIFY(rig.document().course() != course);
        rig.click("raceGhostButton");
        QCOMPARE(rig.document().course(), course);
        QVERIFY(rig.shows(Sprite::GhostStraight));
        rig.click("watchButton");
        rig.pass(1300);
        QCOMPARE(rig.text("score"), "10");
        QCOMPARE(std::ssize(rig.scores()), 2);
    }

    void theScoresOfTheEarlierRulesAreOneClickAwayAndPlayAsTheyDid()
    {
        const SlalomRig rig;
        writeFile(rig.folder.filePath("slalom/scores-blue.json"),
                  readFile(test::fixturePath("slalom/scores-blue.json"), 10000));
        rig.click("blueButton");
        rig.click("earlierButton");
        QCOMPARE(rig.cell(1, 1), "Noé");
        rig.click("watchButton");
        rig.pass(1800);
        QCOMPARE(rig.game().result(), (Result{10, 1496, Outcome::Finished}));

        // Sorted by gates, the first row is the other run.
        auto *table = rig.find<QTableView>("table");
        table->sortByColumn(2, Qt::AscendingOrder);
        table->selectRow(0);
        rig.click("watchButton");
        QCOMPARE(rig.document().skierName(), "Noé");
    }

    void aRunIsSavedThenWatchedAndRacedByAFriend()
    {
        const SlalomRig mine;
        mine.click("blackButton");
        mine.start();
        mine.ski(6);
        SlalomRig::tap(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "Cy\r");
        const QString path = mine.folder.filePath("mine.json");
        answerFileDialog(path);
        mine.trigger("saveReplayAction");

        const SlalomRig theirs;
        answerFileDialog(path);
        theirs.trigger("openReplayAction");
        theirs.pass(1500);
        QCOMPARE(theirs.game().result(), mine.game().result());
        QCOMPARE(theirs.text("who"), "Replay: Cy");
        answerFileDialog(path);
        theirs.trigger("raceFileAction");
        QVERIFY(theirs.text("messageNotes").contains("Ghost of Cy"));

        writeFile(path, "{}");
        answerFileDialog(path);
        theirs.trigger("openReplayAction");
        QVERIFY(takeErrorMessage(theirs).contains("mine.json"));
        QVERIFY(theirs.text("messageNotes").contains("Ghost of Cy"));
    }

    void aCodeIsCopiedAndEntered()
    {
        const SlalomRig rig;
        rig.click("endlessButton");
        QCOMPARE(rig.text("gatesLeft"), "3 misses left");
        const CourseId course = rig.document().course();
        rig.trigger("copyCodeAction");
        rig.click("classicButton");
        test::onNextDialog([](QWidget &dialog) {
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            auto *edit = dialog.findChild<QLineEdit *>("codeEdit");
            QTest::keyClicks(edit, "nonsense\r");
            QVERIFY(dialog.isVisible() && dialog.findChild<QLabel *>("problem")->text().contains("not a course code"));
            edit->clear();
            edit->paste();
            QTest::keyClick(edit, Qt::Key_Return);
        });
        rig.trigger("enterCodeAction");
        QCOMPARE(rig.document().course(), course);
        QVERIFY(rig.find<QAbstractButton>("endlessButton")->isChecked());
    }

    void aDamagedScoreFileIsExplainedAndTheGameGoesOn()
    {
        const SlalomRig rig;
        const QString path = rig.folder.filePath("slalom/scores-black-2.json");
        writeFile(path, "not JSON");
        rig.click("blackButton");
        QVERIFY(rig.text("note").contains("scores-black-2.json"));
        rig.start();
        rig.ski(10);
        QVERIFY(takeErrorMessage(rig).contains("scores-black-2.json"));
        QCOMPARE(readFile(path, 100), "not JSON");

        // The run that could not be filed opens the new table.
        rig.click("newTableButton");
        QCOMPARE(rig.cell(0, 2), "10");
        QCOMPARE(readFile(path + ".old1", 100), "not JSON");
    }
};

GAMENIGHT_TEST(SlalomTabTest)

} // namespace gamenight::slalom

#include "slalom_tab_test.moc"
