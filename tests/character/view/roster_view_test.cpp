#include "character/model/character_file.h"
#include "character/view/character_actions.h"
#include "character/view/tab_driver.h"
#include "common/model/files.h"

#include <QLabel>
#include <QMimeData>

namespace gamenight::character {

class RosterViewTest : public QObject
{
    Q_OBJECT

    static Character onDisk(const TabDriver &driver)
    {
        return readCharacter(driver.path("characters/" + driver.document().currentId() + ".json"));
    }

private slots:
    void aNamedCharacterIsSavedAsItChangesAndIsThereNextTime()
    {
        TabDriver driver;
        driver.type("name", "Ilsa");
        driver.pick("characterClass", "Druid");
        QCOMPARE(driver.rosterFiles().size(), 1);
        const Character made = driver.character();
        QCOMPARE(onDisk(driver), made);

        driver.restart();
        QCOMPARE(driver.character(), made);
        driver.click("newButton");
        driver.pick("roster", "Ilsa · Level 1 Druid");
        QCOMPARE(driver.character(), made);
    }

    void aVersion1FileIsShownAndKeptAsItWas()
    {
        TabDriver driver;
        const QByteArray original =
            readFile(test::fixturePath("character/character-version-1.json"), maxCharacterFileBytes);
        writeFile(driver.path("characters/helga.json"), original);
        driver.restart();
        driver.pick("roster", "Hélga Stonewell · Level 3 Cleric");
        QCOMPARE(shown<QComboBox>(driver.tab(), "edition")->currentText(), "2014 rules");
        QVERIFY(shown(driver.tab(), "passive-perception")->toolTip().contains("Watchful"));
        QCOMPARE(readFile(driver.path("before-upgrade/1/characters/helga.json"), maxCharacterFileBytes), original);
    }

    void undoingTheNameTakesTheRollOutOfTheRoster()
    {
        const TabDriver driver;
        const Character roll = driver.character();
        driver.type("name", "Ilsa");
        driver.undo();
        QCOMPARE(driver.character(), roll);
        QCOMPARE(driver.rosterFiles(), QStringList());
    }

    void rerollAsksBeforeReplacingScoresInTheRoster()
    {
        const TabDriver driver;
        driver.type("name", "Ilsa");
        const Character ilsa = driver.character();
        inDialog([](QWidget &box) { QTest::keyClick(&box, Qt::Key_Escape); });
        driver.click("reroll");
        QCOMPARE(driver.character(), ilsa);

        inDialog([](QWidget &box) { clickOn(box, "rollAnother"); });
        driver.click("reroll");
        QCOMPARE(driver.character().details().name, "");
        QCOMPARE(driver.document().roster().values(), QList{ilsa});

        driver.pick("roster", "Ilsa");
        inDialog([](QWidget &box) { clickOn(box, "replaceScores"); });
        driver.click("reroll");
        QVERIFY(onDisk(driver).scores() != ilsa.scores());
        QVERIFY(!driver.document().rerollNeedsConsent());
        driver.undo();
        QCOMPARE(onDisk(driver), ilsa);
        QVERIFY(driver.document().rerollNeedsConsent());
    }

    void duplicateAndDeleteAreUndone()
    {
        const TabDriver driver;
        driver.type("name", "Ilsa");
        driver.trigger("duplicateCharacter");
        QCOMPARE(driver.rosterFiles().size(), 2);
        QCOMPARE(onDisk(driver).details().name, "Ilsa (copy)");
        driver.trigger("deleteCharacter");
        QCOMPARE(driver.rosterFiles().size(), 1);
        driver.undo();
        QCOMPARE(onDisk(driver).details().name, "Ilsa (copy)");
        driver.undo();
        QCOMPARE(driver.rosterFiles().size(), 1);
        QCOMPARE(onDisk(driver).details().name, "Ilsa");
    }

    void aDeletedCharacterOutlivesTheProgramInTheBin()
    {
        TabDriver driver;
        driver.click("quickBuild");
        const Character made = driver.character();
        driver.trigger("deleteCharacter");
        driver.restart();
        QVERIFY(driver.document().roster().isEmpty());
        inDialog([](QWidget &dialog) { clickOn(dialog, "restore"); });
        driver.trigger("openBin");
        QCOMPARE(onDisk(driver), made);

        driver.trigger("deleteCharacter");
        inDialog([](QWidget &dialog) {
            inDialog([](QWidget &box) { clickOn(box, "confirmButton"); });
            clickOn(dialog, "erase");
            dialog.close();
        });
        driver.trigger("openBin");
        driver.restart();
        QVERIFY(driver.document().bin().isEmpty());
    }

    void aCharacterStaysInTheRosterWhileTheBinCannotTakeIt()
    {
        const TabDriver driver;
        driver.type("name", "Ilsa");
        writeFile(driver.path("characters/bin"), "a file in the folder's place");
        driver.trigger("deleteCharacter");
        QVERIFY(isShown(driver.tab(), "problemBanner"));
        QCOMPARE(Roster(driver.path({})).characters().size(), 1);
    }

    void anotherLanguageKeepsTheRollTheTrayAndTheParty()
    {
        TabDriver driver;
        driver.enterExampleDice();
        inDialog([](QWidget &dialog) { dialog.close(); });
        driver.trigger("makeParty");
        const Character roll = driver.character();
        const QList<Character> party = driver.document().draftParty();
        QCOMPARE(party.size(), 4);
        driver.type("expressionEdit", "3d6+2");
        const QString bookmark = driver.tab().bookmark();
        driver.restart();
        driver.tab().returnTo(bookmark);
        QCOMPARE(driver.character(), roll);
        QCOMPARE(shown<QWidget>(driver.tab(), "expressionEdit")->property("text").toString(), "3d6+2");
        inDialog([](QWidget &dialog) { clickOn(dialog, "keep"); });
        driver.trigger("makeParty");
        QCOMPARE(driver.character().details().name, party.first().details().name);
    }

    void notesAreSentOnlyIfThePlayerSaysSo_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("sent");
        QTest::newRow("out") << "withoutNotes" << "";
        QTest::newRow("too") << "withNotes" << "A spy";
    }

    void notesAreSentOnlyIfThePlayerSaysSo()
    {
        QFETCH(QString, answer);
        const TabDriver driver;
        driver.type("name", "Ilsa");
        driver.document().edit({}, [](Character &edited) { edited.details().notes = "A spy"; });
        inDialog([&](QWidget &box) {
            clickOn(box, answer);
            answerFileDialog(driver.path("sent.json"));
        });
        driver.trigger("sendCharacter");
        QTEST(readCharacter(driver.path("sent.json")).details().notes, "sent");
        QCOMPARE(onDisk(driver).details().notes, "A spy");
    }

    void aNewerFileOffersToReplaceTheOlder()
    {
        const TabDriver master;
        master.click("quickBuild");
        Character newer = master.character();
        master.document().edit({}, [](Character &edited) { edited.details().notes = "Owes the guild"; });
        PlayState evening;
        evening.damage = 3;
        evening.influences = QStringList{"poisoned"};
        evening.experience = 300;
        master.document().edit({}, [&evening](Character &edited) { edited.setPlay(evening); });
        newer.setLevel(2);
        newer.details().name = "Renamed";
        writeCharacter(master.path("newer.json"), newer);
        const auto open = [&master](const char *answer) {
            inDialog([=](QWidget &box) { clickOn(box, answer); });
            master.tab().findChild<CharacterActions *>()->openFile(master.path("newer.json"));
        };
        open("keepBoth");
        QCOMPARE(master.rosterFiles().size(), 2);
        master.undo();
        open("replaceOlder");
        QCOMPARE(master.rosterFiles().size(), 1);
        QCOMPARE(onDisk(master).level(), 2);
        QCOMPARE(onDisk(master).details().notes, "Owes the guild");
        QVERIFY(onDisk(master).play() == evening);
        QCOMPARE(master.document().bin().first().level(), 1);
    }

    void anOlderFileReplacesNothingByDefault()
    {
        const TabDriver master;
        master.click("quickBuild");
        writeCharacter(master.path("older.json"), master.character());
        master.document().edit({}, [](Character &edited) { edited.setLevel(3); });
        inDialog([](QWidget &box) {
            const QString question = dynamic_cast<QMessageBox &>(box).text();
            QTest::keyClick(&box, Qt::Key_Return);
            QVERIFY2(question.startsWith("This file is older"), qPrintable(question));
        });
        master.tab().findChild<CharacterActions *>()->openFile(master.path("older.json"));
        QCOMPARE(master.rosterFiles().size(), 2);
        QVERIFY(master.document().bin().isEmpty());
    }

    void aSentFileOpensElsewhereOnce()
    {
        const TabDriver player;
        player.click("quickBuild");
        const QString sent = player.path("sent.json");
        answerFileDialog(sent);
        player.trigger("sendCharacter");

        const TabDriver master;
        answerFileDialog(sent);
        master.trigger("openCharacter");
        QCOMPARE(master.character(), player.character());

        master.click("newButton");
        master.tab().openFile(sent);
        QCOMPARE(master.character(), player.character());
        QCOMPARE(master.rosterFiles().size(), 1);
    }

    void damagedAndNewerFilesAreNamedAndLeftUntouched()
    {
        TabDriver driver;
        const QMap<QString, QByteArray> files{
            {"characters/torn.json", R"({"version": 1, )"},
            {"characters/future.json", R"({"format": "gamenight-character", "version": 99})"},
            {"homebrew/odd.json", R"({"version": 1, "feats": [{"name": "X", "efects": []}]})"}};
        for (auto file = files.begin(); file != files.end(); ++file) {
            writeFile(driver.path(file.key()), file.value());
        }
        driver.restart();
        const QString banner = shown<QLabel>(driver.tab(), "problemText")->text();
        driver.click("dismissButton");
        driver.type("name", "Ilsa");
        QVERIFY(!isShown(driver.tab(), "problemBanner"));
        for (auto file = files.begin(); file != files.end(); ++file) {
            QVERIFY2(banner.contains(file.key().section('/', 1)), qPrintable(banner));
            QCOMPARE(readFile(driver.path(file.key()), 1000), file.value());
        }

        answerFileDialog(driver.path("characters/future.json"));
        driver.trigger("openCharacter");
        QVERIFY(driver.takeError().contains("future.json"));
        QCOMPARE(driver.character().details().name, "Ilsa");
    }

    void aFailedSaveIsShownUntilItSucceeds()
    {
        const TabDriver driver;
        writeFile(driver.path("characters"), "a file in the folder's place");
        driver.type("name", "Ilsa");
        QVERIFY(shown<QLabel>(driver.tab(), "problemText")->text().contains("not saved"));
        inDialog([](QWidget &box) { QTest::keyClick(&box, Qt::Key_Escape); });
        QVERIFY(!driver.tab().canClose());

        QVERIFY(QFile::remove(driver.path("characters")));
        driver.click("retryButton");
        QVERIFY(!isShown(driver.tab(), "problemBanner"));
        QCOMPARE(onDisk(driver).details().name, "Ilsa");
        QVERIFY(driver.tab().canClose());
    }

    void aChangeMadeElsewhereShowsOnComingBack()
    {
        const TabDriver driver;
        driver.type("name", "Ilsa");
        driver.tab().hide();
        CharacterDocument other(AppContext{driver.path({})});
        other.select(driver.document().currentId());
        other.edit("Notes", [](Character &edited) { edited.details().notes = "From elsewhere"; });
        driver.tab().show();
        driver.undo();
        driver.pick("characterClass", "Druid");
        QCOMPARE(driver.rosterFiles().size(), 1);
        QCOMPARE(onDisk(driver).classId(), "druid");
        QCOMPARE(onDisk(driver).details().notes, "From elsewhere");
    }

    void aCharacterChangedInTwoWindowsIsKeptTwice()
    {
        const TabDriver driver;
        driver.type("name", "Ilsa");
        const QString id = driver.document().currentId();
        CharacterDocument other(AppContext{driver.path({})});
        other.select(id);
        other.edit("Class", [](Character &edited) { edited.setClass("monk"); });
        driver.pick("characterClass", "Druid");
        QVERIFY(shown<QLabel>(driver.tab(), "problemText")->text().contains("changed outside this window"));
        driver.click("retryButton");
        QVERIFY(!isShown(driver.tab(), "problemBanner"));
        QCOMPARE(shown<QComboBox>(driver.tab(), "roster")->currentText(), "Ilsa (copy) · Level 1 Druid");
        QCOMPARE(onDisk(driver).classId(), "druid");
        QCOMPARE(readCharacter(driver.path("characters/" + id + ".json")).classId(), "monk");
    }

    void awkwardNamesStayTextAndWidenNothing()
    {
        const TabDriver driver;
        driver.click("quickBuild");
        const int narrowest = driver.tab().minimumSizeHint().width();
        for (const QString &name : test::awkwardNames()) {
            auto *field = shown<QLineEdit>(driver.tab(), "name");
            field->selectAll();
            field->insert(name);
            QCOMPARE(onDisk(driver).details().name, name);
            QVERIFY(shown<QComboBox>(driver.tab(), "roster")->currentText().startsWith(name.simplified()));
            QCoreApplication::processEvents();
            QCOMPARE(driver.tab().minimumSizeHint().width(), narrowest);
        }
    }

    void theRerollQuestionShortensALongName()
    {
        const TabDriver driver;
        driver.type("name", QString(200, u'W'));
        driver.click("quickBuild");
        QString question;
        inDialog([&question](QWidget &box) {
            question = dynamic_cast<QMessageBox &>(box).text();
            box.close();
        });
        driver.click("reroll");
        QVERIFY2(question.contains(u"W… is in your roster"_s), qPrintable(question));
    }

    void theFirstDigitTypedIsThePartysSize()
    {
        const TabDriver driver;
        inDialog([](QWidget &dialog) {
            QTest::keyClick(dialog.focusWidget(), '6');
            clickOn(dialog, "keep");
        });
        driver.trigger("makeParty");
        QCOMPARE(driver.rosterFiles().size(), 6);
    }

    void aPartyIsSavedAsOnePdfAndJoinsTheRosterInOneStep()
    {
        const TabDriver driver;
        inDialog([&driver](QWidget &dialog) {
            typeInto(dialog, "count", "3");
            typeInto(dialog, "level", "5");
            answerFileDialog(driver.path("party.pdf"));
            dialog.findChild<QAction *>("pdfLetter")->trigger();
            clickOn(dialog, "keep");
        });
        driver.trigger("makeParty");
        QVERIFY(readFile(driver.path("party.pdf"), 10'000'000).contains("/MediaBox [0 0 612"));
        QCOMPARE(driver.rosterFiles().size(), 3);
        for (const Character &member : driver.document().roster()) {
            QCOMPARE(member.level(), 5);
        }
        driver.undo();
        QCOMPARE(driver.rosterFiles(), QStringList());
    }
};

GAMENIGHT_TEST(RosterViewTest)

} // namespace gamenight::character

#include "roster_view_test.moc"
