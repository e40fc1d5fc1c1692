#include "common/model/files.h"
#include "slalom/store/replay_file.h"
#include "slalom/view/slalom_rig.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTableWidget>

namespace gamenight::slalom {
namespace {

QString scoreCell(const SlalomRig &rig, int row, int column)
{
    return rig.find<QTableWidget>("table")->model()->index(row, column).data().toString();
}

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
    void spaceStartsAnEndScreenGivesTheResultAndSpaceGoesAgain()
    {
        const SlalomRig rig;
        QCOMPARE(rig.document().course(), (CourseId{Level::Green, 7}));
        QCOMPARE(rig.text("gatesLeft"), "10");
        QCOMPARE(test::unnamedControls(*rig.tab).join(','), "");
        rig.start();
        QVERIFY(!rig.find("messageTitle")->isVisible());
        rig.ski(10);
        QCOMPARE(rig.text("score"), "10");
        QCOMPARE(rig.text("gatesLeft"), "0");
        QCOMPARE(rig.text("messageTitle"), "Ten out of ten!");
        QVERIFY(rig.text("messageText").startsWith("10 gates in " + rig.text("clock")));
        QVERIFY(test::lastAnnouncement(*rig.tab).startsWith("Ten out of ten!\n10 gates in "));
        QCOMPARE(test::unnamedControls(*rig.tab).join(','), "");

        SlalomRig::tap(Qt::Key_Space);
        QCOMPARE(rig.phase(), Phase::Countdown);
        QCOMPARE(rig.text("score"), "0");
        QVERIFY(rig.document().course().seed != 7);
        QVERIFY(rig.field()->hasFocus());
    }

    void theCardAndItsButtonFitTheSmallestField()
    {
        const SlalomRig rig;
        const QWidget *button = rig.find("goButton");
        const QWidget *card = button->parentWidget();
        QVERIFY(rig.field()->rect().contains(card->geometry()));
        QVERIFY(card->y() > rig.field()->height() / 2);

        rig.window->resize(1280, 450);
        rig.document().changeSettings(
            [](SlalomSettings &settings) { settings.keys.bind(Control::Go, Qt::Key_Backspace); });
        rig.document().startParty(Party({"Ann", "Bo"}));
        for (int turn = 0; turn < 2; ++turn) {
            rig.document().go();
            rig.ski(0);
        }
        QTRY_VERIFY(rig.field()->width() < 300);
        QVERIFY(rig.field()->rect().contains(card->geometry()));
        QTRY_VERIFY(button->width() >= button->fontMetrics().horizontalAdvance("Another round (Backspace)"));
    }

    void aMenuOffersTheLevelsAndTheChoiceIsRemembered()
    {
        SlalomRig rig;
        const QList<QAction *> levels = rig.tab->menus().at(1)->actions();
        QCOMPARE(levels.size(), 4);
        levels[2]->trigger();
        QCOMPARE(rig.document().course().level, Level::Red);
        SlalomRig::tap(Qt::Key_M);
        rig.trigger("reducedMotionAction");
        rig.open();
        QVERIFY(rig.find<QAbstractButton>("redButton")->isChecked());
        QVERIFY(!rig.find<QAction>("soundAction")->isChecked());
        QVERIFY(rig.find<QAction>("reducedMotionAction")->isChecked());
    }

    void closingTheNameBoxGivesTheKeysBack()
    {
        SlalomRig rig;
        rig.start();
        rig.ski(10);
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
        QCOMPARE(scoreCell(rig, 0, 1), "Ann Marr");

        rig.start();
        rig.ski(5);
        // Once a name is known, the keys stay with the game until Enter asks for the box.
        QVERIFY(rig.field()->hasFocus() && name->isVisible());
        SlalomRig::tap(Qt::Key_Return);
        QVERIFY(name->hasFocus());
        QTest::keyClicks(name, "Oops");
        SlalomRig::tap(Qt::Key_Escape);
        QVERIFY(rig.field()->hasFocus());
        rig.open();
        QCOMPARE(scoreCell(rig, 0, 2), "10");
        QCOMPARE(scoreCell(rig, 1, 1), "Ann Marr");
    }

    void theTableComesWithTheFirstScoreAndTabReachesItBeforeItsButtons()
    {
        const SlalomRig rig;
        QVERIFY(rig.tab->findChild<QTableWidget *>() == nullptr);
        rig.start();
        rig.ski(2);
        QVERIFY(rig.find("table")->isVisible() && !rig.find("snowman")->isVisible());
        rig.find("table")->setFocus();
        SlalomRig::tap(Qt::Key_Tab);
        QVERIFY(rig.find("watchButton")->hasFocus());
        SlalomRig::tap(Qt::Key_Tab);
        QVERIFY(rig.find("raceButton")->hasFocus());
        rig.click("blueButton");
        QVERIFY(!rig.find("table")->isVisible() && rig.find("snowman")->isVisible());
    }

    void aRunIsFiledUnderTheLevelItStartedOn()
    {
        const SlalomRig rig;
        rig.start();
        rig.ski(10);
        QTest::keyClicks(QApplication::focusWidget(), "Bo");
        rig.click("blackButton");
        QVERIFY(rig.document().scores().empty());
        QVERIFY(rig.field()->hasFocus());
        rig.click("greenButton");
        QCOMPARE(scoreCell(rig, 0, 1), "Bo");
    }

    void showMeIsNotFiledAndHandsOverTheSameCourse()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        const CourseId course = rig.document().course();
        rig.click("showMeButton");
        QTest::keyPress(rig.field(), Qt::Key_Left);
        rig.pass(1500);
        QCOMPARE(rig.text("score"), "10");
        QVERIFY(rig.document().scores().empty() && !rig.find("nameEdit")->isVisible());
        SlalomRig::tap(Qt::Key_Space);
        QCOMPARE(rig.document().driver(), Driver::Player);
        QCOMPARE(rig.document().course(), course);
    }

    void theSameCourseAgainRacesTheGhostOfTheBestRun()
    {
        SlalomRig rig;
        rig.click("blackButton");
        rig.click("dayButton");
        const CourseId course = rig.document().course();
        for (const int gates : {10, 3}) {
            rig.start();
            QCOMPARE(rig.shows(Sprite::GhostStraight), gates == 3);
            rig.ski(gates);
            SlalomRig::tap(Qt::Key_Return);
        }
        QVERIFY(rig.text("messageText").contains("The ghost wins"));
        rig.open();
        rig.document().chooseCourse(course);
        QVERIFY(rig.text("ghost").contains("10 gates"));
        rig.trigger("ghostAction");
        QVERIFY(!rig.shows(Sprite::GhostStraight));

        rig.click("newButton");
        rig.click("raceButton");
        QCOMPARE(rig.document().course(), course);
        QVERIFY(rig.shows(Sprite::GhostStraight));
        rig.click("watchButton");
        rig.pass(1500);
        QCOMPARE(rig.text("score"), "10");
        QCOMPARE(std::ssize(rig.document().scores()), 2);
    }

    void aHighScoreOnARandomCourseIsItsGhostLater()
    {
        SlalomRig rig;
        rig.click("blackButton");
        const CourseId course = rig.document().course();
        rig.start();
        rig.ski(3);
        const Result result = rig.game().result();
        rig.open();
        rig.document().chooseCourse(course);
        QCOMPARE(rig.document().ghostResult(), result);
    }

    void aRunIsSavedThenWatchedAndRacedByAFriend()
    {
        const SlalomRig mine;
        mine.click("blackButton");
        mine.start();
        mine.ski(6);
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
        QVERIFY(theirs.text("ghost").startsWith("Ghost of Cy"));

        writeFile(path, "{}");
        answerFileDialog(path);
        theirs.trigger("openReplayAction");
        QVERIFY(takeErrorMessage(theirs).contains("mine.json"));
        QVERIFY(theirs.text("ghost").startsWith("Ghost of Cy"));
    }

    void aCodeIsCopiedAndEntered()
    {
        const SlalomRig rig;
        rig.click("endlessButton");
        QCOMPARE(rig.text("gatesLeftTitle"), "Misses left");
        const CourseId course = rig.document().course();
        rig.click("copyButton");
        rig.click("endlessButton");
        test::onNextDialog([](QWidget &dialog) {
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            auto *edit = dialog.findChild<QLineEdit *>("codeEdit");
            QTest::keyClicks(edit, "nonsense\r");
            QVERIFY(dialog.isVisible() && dialog.findChild<QLabel *>("problem")->text().contains("not a course code"));
            edit->clear();
            edit->paste();
            QTest::keyClick(edit, Qt::Key_Return);
        });
        rig.click("codeButton");
        QCOMPARE(rig.document().course(), course);
        QVERIFY(rig.find<QAbstractButton>("endlessButton")->isChecked());
    }

    void aPartyTakesOneCourseInTurnAndEndsOnAPodium()
    {
        const SlalomRig rig;
        const QStringList names = test::awkwardNames().mid(0, 2) << test::awkwardNames().last();
        rig.click("blackButton");
        test::onNextDialog([&names](QWidget &dialog) {
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            for (int index = 0; index < names.size(); ++index) {
                dialog.findChildren<QLineEdit *>().at(index)->setText(names[index]);
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        rig.click("partyButton");
        rig.activate();
        const CourseId course = rig.document().course();
        const QSize least = rig.tab->minimumSizeHint();
        for (const int gates : {4, 10, 0}) {
            rig.start();
            rig.pass(5);
            SlalomRig::tap(Qt::Key_R);
            SlalomRig::tap(Qt::Key_N);
            rig.click("greenButton");
            QCOMPARE(rig.game().ticks(), 5);
            rig.ski(gates);
            QCOMPARE(rig.document().course(), course);
        }
        QCOMPARE(rig.text("messageTitle"), "%1 %2 %n wins!");
        QVERIFY(rig.find("podium")->isVisible());
        QVERIFY(rig.find("podium")->accessibleName().startsWith("Place 1: %1 %2 %n, 10 gates"));
        QCOMPARE(scoreCell(rig, 1, 1), names[0]);
        QCOMPARE(rig.tab->minimumSizeHint().width(), least.width());
        for (const char *label : {"who", "ghost", "messageTitle", "messageText"}) {
            QCOMPARE(rig.find<QLabel>(label)->textFormat(), Qt::PlainText);
        }
        rig.click("otherButton");
        QVERIFY(!rig.document().party());
        QCOMPARE(scoreCell(rig, 0, 1), names[1]);
    }

    void enterLeadsFromOnePlayersNameToTheNext()
    {
        const SlalomRig rig;
        test::onNextDialog([](QWidget &dialog) {
            for (const char *name : {"Ann", "Bo", "Cy", ""}) {
                QTest::keyClicks(dialog.focusWidget(), name);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            }
            dialog.close();
        });
        rig.click("partyButton");
        QVERIFY(rig.document().party());
        QCOMPARE(rig.document().party()->waiting(), (QStringList{"Ann", "Bo", "Cy"}));
    }

    void closingAsksBeforeItEndsAPartyUnderWay()
    {
        const SlalomRig rig;
        QVERIFY(rig.tab->canClose());
        rig.document().startParty(Party({"Ann", "Bo"}));
        rig.start();
        rig.ski(1);
        test::onNextDialog([](QWidget &box) { box.close(); });
        QVERIFY(!rig.tab->canClose());
        test::onNextDialog([](QWidget &box) { box.findChild<QAbstractButton *>("confirmButton")->click(); });
        QVERIFY(rig.tab->canClose());
        // Another tab may yet keep the window open.
        QCOMPARE(rig.document().party()->waiting(), QStringList{"Bo"});

        rig.activate();
        rig.start();
        rig.ski(1);
        QVERIFY(rig.tab->canClose());
    }

    void aDamagedScoreFileIsExplainedAndTheGameGoesOn()
    {
        const SlalomRig rig;
        const QString path = rig.folder.filePath("slalom/scores-black.json");
        writeFile(path, "not JSON");
        rig.click("blackButton");
        QVERIFY(rig.text("note").contains("scores-black.json"));
        rig.start();
        rig.ski(10);
        QVERIFY(takeErrorMessage(rig).contains("scores-black.json"));
        QCOMPARE(readFile(path, 100), "not JSON");

        // The run that could not be filed opens the new table.
        rig.click("newTableButton");
        QCOMPARE(scoreCell(rig, 0, 2), "10");
        QCOMPARE(readFile(path + ".old1", 100), "not JSON");
    }
};

GAMENIGHT_TEST(SlalomTabTest)

} // namespace gamenight::slalom

#include "slalom_tab_test.moc"
