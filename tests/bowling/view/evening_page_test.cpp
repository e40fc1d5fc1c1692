#include "bowling/view/club/club_document.h"
#include "bowling/view/lane_fixture.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QLineEdit>
#include <QTabBar>

namespace gamenight::bowling {

class EveningPageTest : public QObject
{
    Q_OBJECT

    static QStringList spoken(QWidget *widget)
    {
        const QAccessibleInterface *whole = QAccessible::queryAccessibleInterface(widget);
        QStringList parts;
        for (int index = 0; index < whole->childCount(); ++index) {
            parts << whole->child(index)->text(QAccessible::Name);
        }
        return parts;
    }

    static void giveAnnAPast(const LaneFixture &lane)
    {
        lane.tab().club().write([](ClubStore &club) {
            for (const int score : {70, 80, 85}) {
                club.saveGame({.bowler = "Ann", .date = QDate(2026, 1, 6), .score = score});
            }
        });
    }

    static QCompleter *typeName(const LaneFixture &lane, const QString &letters)
    {
        auto *editor = lane.find<QLineEdit>("nameEditor");
        const bool listed = QTest::qWaitFor([&] { return editor->completer()->model()->rowCount() > 0; });
        QTest::keyClicks(editor, listed ? letters : QString());
        return editor->completer();
    }

private slots:
    void theSheetShowsTheSeriesAndEarlierGamesAreOneClickAway()
    {
        const LaneFixture lane;
        giveAnnAPast(lane);
        lane.lineUp({"Ann"});
        auto *night = lane.find<QTabBar>("nightSwitcher");
        lane.type(QString("9-").repeated(10));
        QVERIFY(night->isHidden());
        QTRY_COMPARE(spoken(lane.find("resultChart")),
                     (QStringList{"Average: 78", "This game: 90", "Best before: 85"}));
        lane.click("nextGameButton");
        lane.type("X5/9-");
        QTRY_COMPARE(spoken(lane.find("scoresheet")).back(), "Ann: series 138 (90)");
        QCOMPARE(spoken(lane.find("scoresheet")).front(), "Bowler: Ann, pace 160 · average 78");
        QCOMPARE(test::unnamedControls(lane.tab()), QStringList());

        QTest::mouseClick(night, Qt::LeftButton, {}, night->tabRect(0).center());
        QCOMPARE(lane.sheet().line(0).score(), 90);
        QTRY_VERIFY(!lane.document().evening().hasSeries());
        QTest::mouseClick(night, Qt::LeftButton, {}, night->tabRect(1).center());
        lane.type("X");
        QCOMPARE(lane.marks(), "X 5/ 9- X");
    }

    void guestsHaveASeriesTooUntilTheNextDay()
    {
        LaneFixture lane;
        lane.type(QString(12, 'X'));
        lane.click("nextGameButton");
        QTRY_COMPARE(spoken(lane.find("scoresheet")).back(), "Guest 1: series 300 (300)");
        lane.today = lane.today.addDays(1);
        lane.type("7");
        QCOMPARE(lane.sheet().date, QDate(2026, 3, 18));
        QTRY_VERIFY(lane.find("nightSwitcher")->isHidden());
    }

    void momentsShowOnTheSheetAndTheScoreboard()
    {
        const LaneFixture lane;
        giveAnnAPast(lane);
        lane.lineUp({"Ann"});
        QTRY_VERIFY(spoken(lane.find("scoresheet")).front().contains("average"));
        const QWidget *atDesk = lane.find("laneView");
        lane.type("XXX");
        QCOMPARE(test::lastAnnouncement(*atDesk), "Turkey! Ann · three strikes in a row");
        lane.type("-");
        QCOMPARE(atDesk->accessibleName(), "");
        lane.click("scoreboardButton");
        QTRY_COMPARE(QApplication::focusWidget(), lane.find("scoreboardSheet"));
        lane.type("-" + QString("9-").repeated(6));
        QCOMPARE(lane.find("scoreboard")->findChild<QWidget *>("laneView")->accessibleName(),
                 "Personal best! Ann · 114");
    }

    void aFinishedGameEndsOnAResultToCopy()
    {
        const LaneFixture lane;
        lane.lineUp({"Ann", "Bob", "Cy"});
        QVERIFY(!lane.find("resultPanel")->isVisible());
        lane.type(QString("7-9-8-").repeated(10));
        QVERIFY(!lane.find("ballPad")->isVisible());
        QCOMPARE(spoken(lane.find("resultChart")), (QStringList{"Cy: 80", "Bob: 90", "Ann: 70"}));
        lane.click("copyResultButton");
        const QImage first = QGuiApplication::clipboard()->image();
        QCOMPARE(first.width(), 1500);

        lane.press(Qt::Key_Backspace);
        QVERIFY(lane.find("ballPad")->isVisible());
        lane.type("1");
        lane.click("copyResultButton");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), first.size());
        QVERIFY(QGuiApplication::clipboard()->image() != first);
    }

    void oneBowlerCannotBeTwiceOnASheet()
    {
        const LaneFixture lane;
        lane.document().setName(0, "Hélène Dupré");
        lane.trigger("addBowlerAction");
        lane.type("dupre helene");
        lane.press(Qt::Key_Return);
        QCOMPARE(lane.sheet().line(1).name, "");
        QCOMPARE(lane.text("promptNote"), "Hélène Dupré is already on this sheet.");
    }

    void enterTakesTheOnlyNameSuggested()
    {
        const LaneFixture lane;
        lane.tab().club().write([](ClubStore &club) {
            for (const char *name : {"Annabel", "Anne", "Roberta"}) {
                club.addBowler(name);
            }
        });
        lane.trigger("nameAction");
        QTest::keyClick(typeName(lane, "anne")->popup(), Qt::Key_Return);
        lane.press(Qt::Key_End);
        // Anne is on the sheet now, which leaves one.
        lane.trigger("addBowlerAction");
        QTest::keyClick(typeName(lane, "an")->popup(), Qt::Key_Return);
        lane.press(Qt::Key_End);
        lane.trigger("addBowlerAction");
        QTest::keyClick(typeName(lane, "Rob")->popup(), Qt::Key_Escape);
        QTest::keyClick(lane.find("nameEditor"), Qt::Key_Return);
        QCOMPARE((QStringList{lane.sheet().line(0).name, lane.sheet().line(1).name, lane.sheet().line(2).name}),
                 (QStringList{"Anne", "Annabel", "Rob"}));
    }

    void detailsAreStoredCarriedThroughTheNightAndOfferedLater()
    {
        LaneFixture lane;
        lane.lineUp({"Ann"});
        test::onNextDialog([](QWidget &dialog) {
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            QTest::keyClicks(dialog.findChild<QWidget *>("centreBox"), "Sunset Lanes");
            QTest::keyClicks(dialog.findChild<QWidget *>("ballBox0"), "Zen");
            QTest::keyClicks(dialog.findChild<QWidget *>("noteEdit0"), "Dry");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        lane.click("detailsButton");
        lane.document().setTotal(0, 150);
        QCOMPARE(lane.tab().club().store().games().front().details, (GameDetails{"Zen", "Sunset Lanes", "", "Dry"}));
        lane.click("nextGameButton");
        QCOMPARE(lane.sheet().line(0).details, (GameDetails{"Zen", "Sunset Lanes"}));

        lane.document().setTotal(0, 160);
        lane.today = lane.today.addDays(7);
        lane.click("nextGameButton");
        QCOMPARE(lane.sheet().line(0).details, GameDetails());
        test::onNextDialog([](QWidget &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        lane.click("detailsButton");
        QCOMPARE(lane.sheet().line(0).details, (GameDetails{"Zen", "Sunset Lanes"}));
    }
};

GAMENIGHT_TEST(EveningPageTest)

} // namespace gamenight::bowling

#include "evening_page_test.moc"
