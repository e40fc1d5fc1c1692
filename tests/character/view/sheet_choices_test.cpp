#include "character/view/tab_driver.h"

namespace gamenight::character {

class SheetChoicesTest : public QObject
{
    Q_OBJECT

private slots:
    void aClassAndALevelBringTheirNumbersAndUndoTakesThemBack()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        QCOMPARE(driver.reads("hp"), "2");
        QCOMPARE(driver.reads("save.intelligence"), "+4");
        driver.enter("level", "9");
        // 6 - 4 at first, then the 1 that a level always gives.
        QCOMPARE(driver.reads("hp"), "10");
        QCOMPARE(driver.reads("save.intelligence"), "+6");
        driver.undo();
        driver.undo();
        QCOMPARE(driver.reads("hp"), "6");
        QVERIFY(!isShown(driver.tab(), "pages"));
    }

    void changingEditionKeepsTheSpeciesWhereItCan()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.pick("species", "Dwarf");
        QCOMPARE(driver.reads("speed"), u"30\u00a0ft"_s);
        driver.pick("edition", "2014");
        QCOMPARE(driver.reads("species"), "Hill Dwarf");
        QCOMPARE(driver.reads("speed"), u"25\u00a0ft"_s);
        QCOMPARE(driver.reads("score.constitution"), "5");
    }

    void anIncreaseOfTwoCountsAsTwoPoints()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.pick("background", "Soldier");
        chooseOnSheet(driver, "Ability increases", {"Strength +1", "Strength +2", "Dexterity +2", "Constitution +1"});
        QCOMPARE(driver.reads("score.strength"), "16");
        QCOMPARE(driver.reads("score.dexterity"), "11");
        QCOMPARE(driver.reads("score.constitution"), "4");
    }

    void aChoiceTakesNoMoreThanItsCount()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        const qsizetype open = driver.document().sheet().openChoices().size();
        chooseOnSheet(driver, "Skills", {"Athletics", "Perception", "History"});
        QCOMPARE(driver.reads("skill.athletics"), "+4");
        QCOMPARE(driver.reads("passive-perception"), "13");
        QCOMPARE(driver.reads("skill.history"), "+2");
        QCOMPARE(driver.document().sheet().openChoices().size(), open - 1);
    }

    void typingANameFindsItAndEnterTicksIt()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        driver.openPage("Choices");
        inDialog([](QWidget &dialog) {
            // Shocking Grasp has "lightning" in its text.
            for (const char letter : QByteArray("ray of frost\rlight\r")) {
                QTest::keyClick(dialog.focusWidget(), letter);
            }
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        clickRow(driver.tab(), "choiceList", "Cantrips");
        QCOMPARE(driver.character().choices().values().value(0), QStringList({"ray-of-frost", "light"}));
    }

    void enterLeavesATickedMatchTicked()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        driver.openPage("Choices");
        inDialog([](QWidget &dialog) {
            for (const char letter : QByteArray("light\rlight\r")) {
                QTest::keyClick(dialog.focusWidget(), letter);
            }
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        clickRow(driver.tab(), "choiceList", "Cantrips");
        QCOMPARE(driver.character().choices().values().value(0), QStringList({"light"}));
    }

    void enterTakesTheCurrentRowOfAChoiceOfOne()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        driver.click("quickBuild");
        driver.openPage("Choices");
        const auto answer = [&driver](const QList<Qt::Key> &keys) {
            inDialog([keys](QWidget &dialog) {
                for (const Qt::Key key : keys) {
                    QTest::keyClick(dialog.focusWidget(), key);
                }
            });
            clickRow(driver.tab(), "choiceList", "Starting gear");
            return driver.document().sheet().inventory.coins(Coin::Gold);
        };
        // The wizard's gear comes with 5 gp; the other way is 55 gp.
        const int withGear = driver.document().sheet().inventory.coins(Coin::Gold);
        QCOMPARE(answer({Qt::Key_Down, Qt::Key_Return}), withGear + 50);
        QCOMPARE(answer({Qt::Key_Return}), withGear + 50);
    }

    void nextChoiceLeadsThroughEveryOpenChoice()
    {
        const TabDriver driver;
        startAs(driver, "Cleric");
        int asked = 0;
        std::function<void(QWidget &)> answer = [&](QWidget &dialog) {
            clickOn(dialog, "suggest");
            if (++asked < 40 && isShown(dialog, "next")) {
                clickOn(dialog, "next");
                inDialog(answer);
            } else {
                pressStandard(dialog, QDialogButtonBox::Ok);
            }
        };
        inDialog(answer);
        clickOn(*shown<QWidget>(driver.tab(), "openChoices"), choiceKey::species);
        QVERIFY(asked > 4);
        QVERIFY(driver.document().sheet().openChoices().isEmpty());
        QVERIFY(!isShown(driver.tab(), "openChoices"));
    }

    void quickBuildKeepsWhatWasChosenAndIsOneUndoStep()
    {
        const TabDriver driver;
        startAs(driver, "Rogue");
        driver.type("name", "Vex");
        const Character before = driver.character();
        driver.click("quickBuild");
        QVERIFY(driver.document().sheet().openChoices().isEmpty());
        QCOMPARE(driver.character().classId(), "rogue");
        QCOMPARE(shown<QLineEdit>(driver.tab(), "name")->text(), "Vex");
        driver.undo();
        QCOMPARE(driver.character(), before);
    }
};

GAMENIGHT_TEST(SheetChoicesTest)

} // namespace gamenight::character

#include "sheet_choices_test.moc"
