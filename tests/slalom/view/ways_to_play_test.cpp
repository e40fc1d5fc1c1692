#include "common/model/error.h"
#include "slalom/view/slalom_rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gamenight::slalom {
namespace {

Party annAndBo(bool snowballs)
{
    return {{{"Ann", Level::Black, 0}, {"Bo", Level::Red, 3}}, {5, 6}, snowballs};
}

int jacketWorn(const SlalomRig &rig)
{
    const std::vector<Placement> &figures = rig.field()->picture().figures;
    const auto skier = std::ranges::find(figures, Sprite::SkierStraight, &Placement::sprite);
    return skier == figures.end() ? -1 : skier->jacket;
}

/// From the card that names the player to the next player's.
void takeTurn(const SlalomRig &rig, int gates)
{
    rig.start();
    rig.ski(gates);
    if (!rig.document().party()->isOver()) {
        SlalomRig::tap(Qt::Key_Space);
    }
}

} // namespace

class SlalomWaysToPlayTest : public QObject
{
    Q_OBJECT

private slots:
    void goldOnTheTourEarnsAJacketAndLeadsToTheNextCourse()
    {
        SlalomRig rig;
        rig.click("tourButton");
        QCOMPARE(rig.text("messageTitle"), "First Tracks");
        QCOMPARE(test::unnamedControls(*rig.tab).join(','), "");
        QVERIFY(!rig.find("jacket1")->isEnabled());
        const auto *stages = rig.find<QTableView>("table");
        QTest::mouseClick(stages->viewport(), Qt::LeftButton, {},
                          stages->visualRect(stages->model()->index(4, 1)).center());
        QCOMPARE(rig.text("messageTitle"), "The Zip");
        rig.skiForGold();
        QVERIFY(rig.text("messageNotes").contains("Orange jacket earned"));
        SlalomRig::tap(Qt::Key_Space);
        QCOMPARE(rig.text("messageTitle"), "Long Way Round");

        rig.open();
        QCOMPARE(jacketWorn(rig), 1);
        rig.click("tourButton");
        QCOMPARE(rig.find<QTableView>("table")->model()->index(4, 1).data(Qt::AccessibleDescriptionRole), "Gold");
        rig.click("jacket0");
        QCOMPARE(jacketWorn(rig), 0);
    }

    void theDaysCourseHasItsDateItsTableTheWeekAndALineToPaste()
    {
        const SlalomRig rig;
        rig.click("blackButton");
        rig.click("dayButton");
        const CourseId course = rig.document().course();
        QVERIFY(rig.text("messageCaption").startsWith("3 February 2027 · Black"));
        rig.start();
        rig.ski(10);
        QCOMPARE(rig.scores().at(0).day, QDate(2027, 2, 3));
        QVERIFY(rig.find("week")->accessibleName().contains("No medal Tue, Bronze Wed"));
        rig.click("otherButton1");
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY2(line.contains("3 February 2027") && line.contains("🥉 🟩🟩") && line.contains("s from gold") &&
                     !line.contains('\n'),
                 qPrintable(line));

        rig.click("classicButton");
        QVERIFY(rig.scores().empty());
        test::onNextDialog([](QWidget &dialog) {
            dialog.findChild<QLineEdit *>("codeEdit")->paste();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        rig.trigger("enterCodeAction");
        QCOMPARE(rig.document().course(), course);
    }

    void aPartyIsACupWithEveryonesGhostAndEndsOnAPodium()
    {
        const SlalomRig rig;
        const QStringList names = test::awkwardNames().mid(0, 2) << test::awkwardNames().last();
        rig.click("blackButton");
        test::onNextDialog([&names](QWidget &dialog) {
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            for (int index = 0; index < names.size(); ++index) {
                dialog.findChild<QLineEdit *>(QString("player%1").arg(index + 1))->setText(names[index]);
            }
            dialog.findChild<QComboBox *>("level2")->setCurrentText("Red");
            // The first player takes the second's jacket, and leaves theirs.
            QTest::keyClick(dialog.findChild<QComboBox *>("jacket1"), Qt::Key_Down);
            dialog.findChild<QSpinBox *>("courses")->setValue(2);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        rig.click("partyButton");
        rig.activate();
        const quint64 firstSeed = rig.document().course().seed;
        takeTurn(rig, 3);
        QCOMPARE(rig.document().course(), (CourseId{Level::Red, firstSeed}));
        takeTurn(rig, 7);

        rig.start();
        rig.pass(5);
        SlalomRig::tap(Qt::Key_R);
        SlalomRig::tap(Qt::Key_N);
        QCOMPARE(rig.game().ticks(), 5);
        const std::vector<NameTag> tags = rig.field()->picture().tags;
        QVERIFY(tags.size() == 2 && tags[0].name == names[0] && tags[1].name == names[1]);
        QVERIFY(tags[0].jacket == 1 && tags[1].jacket == 0);
        rig.ski(0);
        SlalomRig::tap(Qt::Key_Space);
        QVERIFY(rig.document().course().seed != firstSeed && rig.document().run().ghosts().empty());
        for (const int gates : {3, 7, 0}) {
            takeTurn(rig, gates);
        }

        QCOMPARE(rig.text("messageTitle"), "%1 %2 %n wins the cup!");
        QVERIFY(rig.find("podium")->isVisible());
        QVERIFY(rig.find("podium")->accessibleName().startsWith("Place 1: %1 %2 %n, 20 points"));
        QCOMPARE(rig.cell(1, 1), names[0]);
        for (const char *label : {"who", "rival", "messageTitle", "messageText", "messageNotes"}) {
            QCOMPARE(rig.find<QLabel>(label)->textFormat(), Qt::PlainText);
        }
        rig.click("otherButton1");
        QVERIFY(!rig.document().party());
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
        QCOMPARE(rig.document().party().value().players().at(2).name, "Cy");
    }

    void inAPartyTheMouseThrowsSnowballsOrElseSteers()
    {
        for (const bool snowballs : {true, false}) {
            const SlalomRig rig;
            rig.document().startParty(annAndBo(snowballs));
            rig.start();
            const QRectF field = rig.field()->fieldRect();
            const QPoint at(qRound(field.left() + field.width() * 0.6), qRound(field.height() * 0.75));
            QTest::mousePress(rig.field()->viewport(), Qt::LeftButton, {}, at);
            rig.pass(5);
            QTest::mouseRelease(rig.field()->viewport(), Qt::LeftButton, {}, at);
            QCOMPARE(rig.game().skier().place.x == fine(250), snowballs);
            QCOMPARE(std::ssize(rig.game().throws()), snowballs ? 1 : 0);
            for (const Child &child : rig.game().throws()) {
                QVERIFY(qAbs(child.aim - 300) <= 2 && qAbs(child.y - 400) <= 2 && rig.shows(Sprite::Aim));
            }
        }
    }

    void aPartyOutlivesAChangeOfLanguageAndARestart()
    {
        SlalomRig rig;
        rig.document().startParty(annAndBo(false));
        takeTurn(rig, 2);
        const Party before = rig.document().party().value();
        for (const bool restart : {true, false}) {
            QVERIFY(rig.tab->canClose());
            // The bookmark does without the file.
            QVERIFY(restart || QFile::remove(rig.folder.filePath("slalom/party.json")));
            rig.open(restart ? QString() : rig.tab->bookmark());
            QCOMPARE(rig.document().party(), before);
            QCOMPARE(rig.text("messageTitle"), "Bo, your turn");
        }
        QVERIFY_THROWS_EXCEPTION(Error, rig.tab->openFile(test::fixturePath("slalom/replay-v1.json")));

        test::onNextDialog([](QWidget &box) { box.findChild<QAbstractButton *>("confirmButton")->click(); });
        rig.trigger("partyAction");
        rig.document().chooseCourse(CourseId::ofStage(5));
        rig.open(rig.tab->bookmark());
        QCOMPARE(rig.document().course(), CourseId::ofStage(5));
        rig.open();
        QVERIFY(!rig.document().party());
    }
};

GAMENIGHT_TEST(SlalomWaysToPlayTest)

} // namespace gamenight::slalom

#include "ways_to_play_test.moc"
