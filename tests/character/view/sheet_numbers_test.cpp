#include "character/model/french_locale.h"
#include "character/view/tab_driver.h"

#include <QLabel>

namespace gamenight::character {

/// The name and the dice of each roll that the sheet asks of the tray.
class AskedRolls : public QObject
{
public:
    explicit AskedRolls(CharacterDocument &document)
    {
        connect(&document, &CharacterDocument::rollRequested, this,
                [this](const dice::RollRequest &request) { m_rolls.append({request.roll.name, request.roll.text}); });
    }

    [[nodiscard]] QStringList value(int index) const { return m_rolls.value(index); }

private:
    QList<QStringList> m_rolls;
};

class SheetNumbersTest : public QObject
{
    Q_OBJECT

private slots:
    void anOverrideIsMarkedAndCanBeTakenBack()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        QVERIFY(shown(driver.tab(), "ac")->toolTip().contains("Dexterity"));
        inDialog([](QWidget &dialog) {
            typeInto(dialog, "value", "17");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        QTest::keyClick(shown(driver.tab(), "ac"), Qt::Key_F2);
        QCOMPARE(driver.reads("ac"), "17*");

        inDialog([](QWidget &dialog) {
            QTest::keyClick(shown(dialog, "overridden"), Qt::Key_Space);
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.click("ac");
        QCOMPARE(driver.reads("ac"), "10");
    }

    void inFrenchAnOverrideIsTypedAsTheSheetShowsIt_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("stored");
        QTest::addColumn<QString>("explained");
        QTest::newRow("metres") << "Sheet" << "speed" << "10,5" << 35 << u"Base: 9\u00a0m\nOverridden: 10,5\u00a0m"_s;
        QTest::newRow("keypad") << "Sheet" << "speed" << "4.5" << 15 << u"Base: 9\u00a0m\nOverridden: 4,5\u00a0m"_s;
        QTest::newRow("rounded") << "Sheet" << "speed" << "10" << 33 << u"Base: 9\u00a0m\nOverridden: 9,9\u00a0m"_s;
        QTest::newRow("kilograms") << "Equipment" << "carrying" << "60" << 120
                                   << u"Strength: 105\u00a0kg\nOverridden: 60\u00a0kg"_s;
        QTest::newRow("plain") << "Sheet" << "ac" << "19" << 19 << "Base: 10\nDexterity: +0\nTotal: 10\nOverridden: 19";
    }

    void inFrenchAnOverrideIsTypedAsTheSheetShowsIt()
    {
        QFETCH(QString, page);
        QFETCH(QString, key);
        QFETCH(QString, typed);
        const FrenchLocale french;
        const TabDriver driver;
        driver.placeExampleDice();
        driver.document().edit("Class", [](Character &edited) { edited.setClass("wizard"); });
        driver.openPage(page);
        inDialog([typed](QWidget &dialog) {
            typeInto(dialog, "value", typed);
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.click(key);
        QTEST(driver.character().overrides().value(key), "stored");
        QTEST(shown(driver.tab(), key)->accessibleDescription(), "explained");
    }

    void aClickRollsInTheTrayAndShowsIt()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.click("trayButton");
        QVERIFY(!isShown(driver.tab(), "expressionEdit"));
        AskedRolls rolls(driver.document());
        for (const char *key : {"modifier.charisma", "save.strength", "skill.stealth", "attack.unarmed-strike"}) {
            driver.click(key);
        }
        QCOMPARE(rolls.value(0), (QStringList{"Charisma check", "1d20+4"}));
        QCOMPARE(rolls.value(1), (QStringList{"Strength saving throw", "1d20+4"}));
        QCOMPARE(rolls.value(2), (QStringList{"Stealth", "1d20"}));
        QCOMPARE(rolls.value(3).value(1), "1d20+4");
        const int total = shown<QLabel>(driver.tab(), "totalLabel")->text().toInt();
        QVERIFY(total >= 5 && total <= 24);
    }

    void aSpellRollsItsAttackAndItsDice()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        driver.enter("level", "5");
        chooseOnSheet(driver, "Cantrips", {"Fire Bolt"});
        driver.openPage("Spells");
        QCOMPARE(driver.reads("slots.3"), "2");
        AskedRolls rolls(driver.document());
        clickRow(driver.tab(), "spellList", "Fire Bolt");
        driver.click("rollSpellAttack");
        driver.click("rollSpellDice");
        QCOMPARE(rolls.value(0).value(1), "1d20+5");
        QCOMPARE(rolls.value(1).value(1), "2d10");
        QVERIFY(!isShown(driver.tab(), "slotLevel"));

        driver.document().edit({}, [](Character &wizard) { wizard.choose(choiceKey::extraSpells, {"burning-hands"}); });
        clickRow(driver.tab(), "spellList", "Burning Hands");
        driver.pick("slotLevel", "Cast at level 3");
        driver.click("rollSpellDice");
        QCOMPARE(rolls.value(2).value(1), "5d6");
    }

    void aFeatureRollsItsDice()
    {
        const TabDriver driver;
        startAs(driver, "Rogue");
        driver.enter("level", "5");
        driver.openPage("Features");
        AskedRolls rolls(driver.document());
        for (QAbstractButton *button : driver.tab().findChildren<QAbstractButton *>()) {
            if (button->accessibleName().startsWith("Sneak Attack")) {
                QTest::keyClick(button, Qt::Key_F2);
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        QCOMPARE(rolls.value(0), (QStringList{"Sneak Attack", "3d6"}));
    }

    void hitPointsRolledAtTheTableAreKeptOnLevellingUp()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.enter("level", "2");
        inDialog([](QWidget &dialog) {
            typeInto(dialog, "roll2", "9");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.trigger("rollHitPoints");
        driver.enter("level", "3");
        // 10, 9 and the fixed 6, each less 4.
        QCOMPARE(driver.reads("hp"), "13");
    }
};

GAMENIGHT_TEST(SheetNumbersTest)

} // namespace gamenight::character

#include "sheet_numbers_test.moc"
