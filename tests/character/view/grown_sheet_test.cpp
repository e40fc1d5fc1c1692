#include "character/model/french_locale.h"
#include "character/view/tab_driver.h"
#include "character/view/widgets/number_button.h"
#include "common/model/language.h"

#include <QClipboard>
#include <QCompleter>
#include <QImage>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>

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

class GrownSheetTest : public QObject
{
    Q_OBJECT

    /// Strength 14, Dexterity 11, Constitution 3, Intelligence 14, Wisdom 12, Charisma 18, and nothing chosen.
    static void start(const TabDriver &driver, const QString &className)
    {
        driver.placeExampleDice();
        driver.pick("characterClass", className);
    }

    static void choose(const TabDriver &driver, const QString &title, const QStringList &options)
    {
        driver.openPage("Choices");
        inDialog([options](QWidget &dialog) {
            for (const QString &option : options) {
                clickRow(dialog, "options", option);
            }
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        clickRow(driver.tab(), "choiceList", title);
        driver.openPage("Sheet");
    }

    static QStringList pages() { return {"Sheet", "Choices", "Features", "Spells", "Equipment", "Notes"}; }

private slots:
    void aClassAndALevelBringTheirNumbersAndUndoTakesThemBack()
    {
        const TabDriver driver;
        start(driver, "Wizard");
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
        start(driver, "Fighter");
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
        start(driver, "Fighter");
        driver.pick("background", "Soldier");
        choose(driver, "Ability increases", {"Strength +1", "Strength +2", "Dexterity +2", "Constitution +1"});
        QCOMPARE(driver.reads("score.strength"), "16");
        QCOMPARE(driver.reads("score.dexterity"), "11");
        QCOMPARE(driver.reads("score.constitution"), "4");
    }

    void aChoiceTakesNoMoreThanItsCount()
    {
        const TabDriver driver;
        start(driver, "Fighter");
        const qsizetype open = driver.document().sheet().openChoices().size();
        choose(driver, "Skills", {"Athletics", "Perception", "History"});
        QCOMPARE(driver.reads("skill.athletics"), "+4");
        QCOMPARE(driver.reads("passive-perception"), "13");
        QCOMPARE(driver.reads("skill.history"), "+2");
        QCOMPARE(driver.document().sheet().openChoices().size(), open - 1);
    }

    void typingANameFindsItAndEnterTicksIt()
    {
        const TabDriver driver;
        start(driver, "Wizard");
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
        start(driver, "Wizard");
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
        start(driver, "Wizard");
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
        start(driver, "Cleric");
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
        start(driver, "Rogue");
        driver.type("name", "Vex");
        const Character before = driver.character();
        driver.click("quickBuild");
        QVERIFY(driver.document().sheet().openChoices().isEmpty());
        QCOMPARE(driver.character().classId(), "rogue");
        QCOMPARE(shown<QLineEdit>(driver.tab(), "name")->text(), "Vex");
        driver.undo();
        QCOMPARE(driver.character(), before);
    }

    void anOverrideIsMarkedAndCanBeTakenBack()
    {
        const TabDriver driver;
        start(driver, "Wizard");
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
        start(driver, "Fighter");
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
        start(driver, "Wizard");
        driver.enter("level", "5");
        choose(driver, "Cantrips", {"Fire Bolt"});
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
        start(driver, "Rogue");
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
        start(driver, "Fighter");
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

    void itemsAreAddedEquippedCountedAndRemoved()
    {
        const TabDriver driver;
        start(driver, "Fighter");
        driver.openPage("Equipment");
        driver.type("newItem", "A lucky pebble");
        driver.click("addItem");
        driver.enter("quantity", "3");
        driver.type("gp", "120");
        QCOMPARE(driver.document().sheet().items.last().name, "A lucky pebble");
        QCOMPARE(driver.document().sheet().items.last().quantity, 3);
        QCOMPARE(driver.document().sheet().inventory.coins(Coin::Gold), 120);

        driver.pick("newItem", "Shield");
        driver.click("addItem");
        QCOMPARE(driver.document().sheet().armorClass.value, 10);
        QTest::keyClick(shown(driver.tab(), "equipped"), Qt::Key_Space);
        QCOMPARE(driver.document().sheet().armorClass.value, 12);
        QCOMPARE(shown<QTableView>(driver.tab(), "items")->currentIndex().siblingAtColumn(4).data(), "10 gp");
        QVERIFY(shown<QLabel>(driver.tab(), "itemText")->text().startsWith("AC +2"));
        driver.click("removeItem");
        QCOMPARE(driver.document().sheet().armorClass.value, 10);
        driver.click("resetGear");
        QVERIFY(!driver.character().inventory());
        QCOMPARE(driver.tab().focusWidget()->objectName(), "items");
    }

    void theOtherEditionSaysWhatItLacks()
    {
        const TabDriver driver;
        start(driver, "Fighter");
        driver.pick("species", "Human");
        driver.pick("background", "Soldier");
        QSignalSpy said(&driver.tab(), &Tab::statusMessage);
        driver.pick("edition", "2014");
        QVERIFY(said.value(0).value(0).toString().contains("removed: Soldier."));
    }

    void theStartingGearFollowsItsChoiceBesideThePlayersOwn()
    {
        const TabDriver driver;
        start(driver, "Fighter");
        driver.openPage("Equipment");
        driver.type("newItem", "Pebble");
        driver.click("addItem");
        driver.type("gp", "900");
        const auto take = [&driver](const char *bundle) {
            driver.document().edit({}, [=](Character &edited) { edited.choose("classes/fighter/gear", {bundle}); });
            return driver.document().sheet().inventory;
        };
        QVERIFY(driver.document().sheet().choice("classes/fighter/gear")->isOpen());
        // The first bundle has chain mail and 4 gp; the third is 155 gp alone.
        QCOMPARE(take("a").coins(Coin::Gold), 904);
        QCOMPARE(driver.document().sheet().armorClass.value, 16);
        const Inventory coinOnly = take("c");
        QCOMPARE(coinOnly.coins(Coin::Gold), 1055);
        QCOMPARE(coinOnly.items.size(), 1);
        QCOMPARE(coinOnly.items.first().name, "Pebble");
    }

    void anItemIsFoundWithoutItsAccents()
    {
        applyLanguage(Language::French);
        const auto restore = qScopeGuard([] { applyLanguage(Language::English); });
        const TabDriver driver;
        start(driver, "Guerrier");
        driver.openPage("Équipement");
        driver.type("newItem", "epee longue");
        QCOMPARE(shown<QComboBox>(driver.tab(), "newItem")->completer()->currentCompletion(), "Épée longue");
        driver.click("addItem");
        QCOMPARE(driver.document().sheet().inventory.items.last().id, "longsword");
    }

    void notesAndAPortraitAreKept()
    {
        const TabDriver driver;
        start(driver, "Bard");
        driver.openPage("Notes");
        driver.type("player", "Sam");
        driver.pick("alignment", "Chaotic");
        driver.type("notes", "Owes money.");
        QImage picture(900, 1400, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(driver.path("face.png")));
        answerFileDialog(driver.path("face.png"));
        driver.click("portrait");

        const Details details = driver.character().details();
        QCOMPARE(details.player, "Sam");
        QVERIFY(details.alignment.startsWith("chaotic"));
        QCOMPARE(details.notes, "Owes money.");
        QCOMPARE(QImage::fromData(details.portrait).size(), QSize(360, 360));
        driver.undo();
        driver.undo();
        QCOMPARE(driver.character().details().notes, "");
    }

    void copyAsTextFillsTheClipboard()
    {
        const TabDriver driver;
        start(driver, "Monk");
        driver.trigger("copyAsText");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Level 1 Monk\nStr 14 (+2) · Dex 11 (+0) · Con 3 (-4)"));
    }

    void everyPageHasNamedControlsAndFitsASmallWindow()
    {
        const TabDriver driver;
        QCOMPARE(test::unnamedControls(driver.tab()), QStringList());
        start(driver, "Wizard");
        driver.enter("level", "20");
        driver.click("quickBuild");
        driver.tab().resize(1000, 560);
        for (const QString &page : pages()) {
            driver.openPage(page);
            QCOMPARE(test::unnamedControls(driver.tab()), QStringList());
            QCOMPARE(driver.tab().size(), QSize(1000, 560));
            for (const QScrollArea *area : driver.tab().findChildren<QScrollArea *>()) {
                QVERIFY2(!area->horizontalScrollBar()->isVisible(), qPrintable(page));
            }
        }
    }

    void aSkillIsWholeAtTheWidthItAsksFor()
    {
        const TabDriver driver;
        NumberButton row(driver.document(), NumberButton::Shape::Row);
        for (const char *ability : {"Str", "Dex", "Con", "Int", "Wis", "Cha", "For", "Sag"}) {
            row.setContent({.label = "Performance", .number = {}, .text = "+0", .aside = ability});
            const QSize wanted = row.sizeHint();
            const QRect words(0, 0, wanted.width() - 2 * row.fontMetrics().horizontalAdvance("+0"), wanted.height());
            row.resize(wanted);
            const QImage tight = row.grab(words).toImage();
            QVERIFY(tight != tight.mirrored(true, false));
            row.resize(2 * wanted.width(), wanted.height());
            QVERIFY2(tight == row.grab(words).toImage(), ability);
        }
    }

    void theAttacksLineUpInColumns()
    {
        const TabDriver driver;
        start(driver, "Wizard");
        choose(driver, "Cantrips", {"Acid Splash", "Fire Bolt"});
        for (const QString column : {"attack.", "damage."}) {
            QSet<int> middles;
            for (const char *id : {"unarmed-strike", "spell.acid-splash", "spell.fire-bolt"}) {
                const QWidget *cell = shown(driver.tab(), column + id);
                middles.insert(cell->mapTo(&driver.tab(), cell->rect().center()).x());
            }
            QCOMPARE(middles.size(), 1);
        }
    }

    void theTabKeyGoesDownTheSheet()
    {
        const TabDriver driver;
        start(driver, "Fighter");
        shown<QWidget>(driver.tab(), "roster")->setFocus();
        QStringList visited;
        for (int press = 0; press < 120; ++press) {
            QTest::keyClick(driver.tab().focusWidget(), Qt::Key_Tab);
            visited.append(driver.tab().focusWidget()->objectName());
        }
        qsizetype before = -1;
        for (const char *name : {"name", "characterClass", "species", "pages", "reroll", "score.strength",
                                 "save.charisma", "skill.acrobatics", "skill.survival", "expressionEdit"}) {
            QVERIFY2(visited.indexOf(name) > before, name);
            before = visited.indexOf(name);
        }
    }
};

GAMENIGHT_TEST(GrownSheetTest)

} // namespace gamenight::character

#include "grown_sheet_test.moc"
