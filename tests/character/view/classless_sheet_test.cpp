#include "character/view/tab_driver.h"

#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace gamenight::character {

class ClasslessSheetTest : public QObject
{
    Q_OBJECT

private slots:
    void opensOnTheSeededRollAndStoresNothing()
    {
        const TabDriver driver;
        Random random(TabDriver::seed);
        QCOMPARE(driver.character(), Character::roll(random));
        QVERIFY(isShown(driver.tab(), "reroll"));
        QVERIFY(!isShown(driver.tab(), "pages"));
        driver.click("reroll");
        QCOMPARE(driver.rosterFiles(), QStringList());
    }

    void theOpeningRollShowsItsHitPoints()
    {
        const TabDriver driver;
        const int constitution = driver.character().score(Ability::Constitution);
        QCOMPARE(driver.reads("hp").toInt(), 10 + constitution / 2 - 5);
    }

    void diceEnteredAtTheTableGiveTheFoundingExample()
    {
        const TabDriver driver;
        driver.enterExampleDice();
        QStringList read;
        for (const Ability ability : allAbilities) {
            read << driver.reads("score." + abilityId(ability)) << driver.reads("modifier." + abilityId(ability));
        }
        QCOMPARE(read.join(' '), "14 +2 11 +0 3 -4 14 +2 12 +1 18 +4");
        QCOMPARE(driver.reads("hp"), "6");
        QCOMPARE(shown(driver.tab(), "dice-strength")->accessibleName(),
                 "Dice for Strength: 5, 3, 1, 6; the 1 is dropped");
        QVERIFY(shown<QLabel>(driver.tab(), "luck")->text().startsWith("Total 72. "));
    }

    void aScreenReaderHearsTheNewScores()
    {
        const TabDriver driver;
        driver.click("reroll");
        Random random(TabDriver::seed);
        (void)Character::roll(random);
        const Character second = Character::roll(random);
        QTRY_VERIFY(!test::lastAnnouncement(driver.tab()).isEmpty());
        const QString heard = test::lastAnnouncement(driver.tab());
        QVERIFY(heard.startsWith(QString("Strength %1, ").arg(second.score(Ability::Strength))));
        QVERIFY(heard.endsWith(QString(", Charisma %1").arg(second.score(Ability::Charisma))));
    }

    void anImpossibleDieIsNamedAndCannotBeAccepted()
    {
        const TabDriver driver;
        const Character before = driver.character();
        QString problem;
        inDialog([&problem](QWidget &dialog) {
            typeInto(dialog, "wisdom", "1271");
            problem = shown<QLabel>(dialog, "problem")->text();
            pressStandard(dialog, QDialogButtonBox::Ok);
            pressStandard(dialog, QDialogButtonBox::Cancel);
        });
        driver.click("dice-wisdom");
        QVERIFY2(problem.contains("Wisdom") && problem.contains('7'), qPrintable(problem));
        QCOMPARE(driver.character(), before);
    }

    void aSecondClickRollsDuringTheTumbleAndUndoBringsBackEachRoll()
    {
        const TabDriver driver;
        QList<Scores> rolls{driver.character().scores()};
        for (int click = 0; click < 3; ++click) {
            driver.click("reroll");
            QVERIFY(!rolls.contains(driver.character().scores()));
            rolls.append(driver.character().scores());
            QCOMPARE(driver.reads("score.wisdom").toInt(), rolls.last().value(Ability::Wisdom));
        }
        while (rolls.size() > 1) {
            rolls.removeLast();
            driver.undo();
            QCOMPARE(driver.character().scores(), rolls.last());
        }
    }

    void scoresSwapWithTheirDiceUnlessRolledInOrder()
    {
        const TabDriver driver;
        driver.enterExampleDice();
        driver.click("swap-constitution");
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction *>("charisma")).center());
        QCOMPARE(driver.reads("score.charisma"), "3");
        QCOMPARE(driver.reads("hp"), "14");
        QVERIFY(shown(driver.tab(), "dice-constitution")->accessibleName().contains("6, 6, 6, 6"));

        driver.pick("method", "4d6, in order");
        QVERIFY(!isShown(driver.tab(), "swap-constitution"));
    }

    void pointBuyOffersOnlyWhatIsLeft()
    {
        const TabDriver driver;
        driver.pick("method", "Point buy");
        // A 15 costs 9 of the 27 points.
        for (const char *name : {"base-strength", "base-dexterity", "base-constitution"}) {
            driver.enter(name, "15");
        }
        QCOMPARE(shown<QLabel>(driver.tab(), "luck")->text(), "0 points left to spend, out of 27.");
        QTest::keyClick(shown<QSpinBox>(driver.tab(), "base-wisdom"), Qt::Key_Up);
        QCOMPARE(driver.reads("score.wisdom"), "8");
        QTest::keyClick(shown<QSpinBox>(driver.tab(), "base-strength"), Qt::Key_Down);
        QTest::keyClick(shown<QSpinBox>(driver.tab(), "base-wisdom"), Qt::Key_Up);
        QCOMPARE(driver.reads("score.wisdom"), "9");
    }

    void theStandardArrayAndTypedScoresHaveNoDice()
    {
        const TabDriver driver;
        driver.pick("method", "Standard array");
        QVERIFY(!isShown(driver.tab(), "dice-strength"));
        QList<int> values;
        for (const Ability ability : allAbilities) {
            values.append(driver.reads("score." + abilityId(ability)).toInt());
        }
        std::ranges::sort(values);
        QCOMPARE(values, QList<int>({8, 10, 12, 13, 14, 15}));

        driver.pick("method", "Typed scores");
        driver.enter("base-constitution", "19");
        QCOMPARE(driver.reads("hp"), "14");
        driver.click("reroll");
        QVERIFY(isShown(driver.tab(), "dice-strength"));
    }

    void theWheelPassesOverABoxWithoutChangingIt()
    {
        const TabDriver driver;
        const Character before = driver.character();
        for (const char *name : {"method", "edition"}) {
            for (const int turn : {120, -120}) {
                QWheelEvent wheel({5, 5}, {}, {}, {0, turn}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
                QApplication::sendEvent(shown<QComboBox>(driver.tab(), name), &wheel);
                QCOMPARE(driver.character(), before);
            }
        }
    }
};

GAMENIGHT_TEST(ClasslessSheetTest)

} // namespace gamenight::character

#include "classless_sheet_test.moc"
