#include "character/model/character_file.h"
#include "character/model/french_locale.h"
#include "character/view/homebrew/benefit_row.h"
#include "character/view/tab_driver.h"

#include <QCheckBox>
#include <QCollator>
#include <QLabel>
#include <QMenu>

namespace gamenight::character {

class HomebrewViewTest : public QObject
{
    Q_OBJECT

    using Fill = std::function<void(QWidget &)>;

    /// Makes an entry named "Mine" in the editor, and gives it to the character on show.
    static void createAndGive(const TabDriver &driver, HomebrewKind kind, const Fill &fill)
    {
        inDialog([&](QWidget &library) {
            inDialog([&fill](QWidget &form) {
                typeInto(form, "name", "Mine");
                typeInto(form, "summary", "My own words.");
                fill(form);
                const QStringList unnamed = test::unnamedControls(form);
                save(form);
                QCOMPARE(unnamed, QStringList());
            });
            shown<QPushButton>(library, "add")->menu()->actions().at(static_cast<int>(kind))->trigger();
            clickOn(library, "give");
            library.close();
        });
        driver.trigger("editHomebrew");
        QCOMPARE(driver.takeError(), "");
    }

    static void inNewForm(const TabDriver &driver, HomebrewKind kind, const Fill &work)
    {
        inDialog([&](QWidget &library) {
            inDialog(work);
            shown<QPushButton>(library, "add")->menu()->actions().at(static_cast<int>(kind))->trigger();
            library.close();
        });
        driver.trigger("editHomebrew");
    }

    static void save(QWidget &form)
    {
        pressStandard(form, QDialogButtonBox::Save);
        form.close();
        QCOMPARE(form.findChild<QLabel *>("problem")->text(), "");
    }

    static void addBenefit(QWidget &form, const QString &kind, const QString &target, const QString &value = {})
    {
        clickOn(form, "addBenefit");
        QCoreApplication::processEvents();
        const BenefitRow &row = *form.findChildren<BenefitRow *>().last();
        pickFrom(row, "kind", kind);
        pickFrom(row, "target", target);
        if (!value.isEmpty()) {
            typeInto(row, "value", value);
        }
    }

    static bool hasOwnText(const Sheet &sheet)
    {
        return std::ranges::any_of(sheet.features,
                                   [](const FeatureLine &line) { return line.summary == "My own words."; });
    }

    /// A level 3 fighter with Strength 14, Dexterity 11, Constitution 3, Intelligence 14, Wisdom 12 and Charisma 18.
    static void start(const TabDriver &driver)
    {
        driver.placeExampleDice();
        driver.pick("characterClass", "Fighter");
        driver.enter("level", "3");
    }

private slots:
    void textAndBonusesReachTheSheet_data()
    {
        QTest::addColumn<HomebrewKind>("kind");
        QTest::newRow("background") << HomebrewKind::Background;
        QTest::newRow("species") << HomebrewKind::Species;
        QTest::newRow("subclass") << HomebrewKind::Subclass;
        QTest::newRow("feat") << HomebrewKind::Feat;
        QTest::newRow("item") << HomebrewKind::Item;
    }

    void textAndBonusesReachTheSheet()
    {
        QFETCH(HomebrewKind, kind);
        const TabDriver driver;
        start(driver);
        createAndGive(driver, kind, [](QWidget &form) {
            addBenefit(form, "Bonus to", "Armour class", "3");
            addBenefit(form, "Proficiency in", "Stealth");
        });
        QCOMPARE(driver.reads("ac"), "13");
        QCOMPARE(driver.reads("skill.stealth"), "+2");
        QVERIFY(hasOwnText(driver.document().sheet()));
    }

    void aNewBackgroundGivesItsAbilityPoints()
    {
        const TabDriver driver;
        start(driver);
        createAndGive(driver, HomebrewKind::Background, [](QWidget &) {});
        const QList<Choice> open = driver.document().sheet().openChoices();
        QCOMPARE(
            std::ranges::count_if(
                open, [](const Choice &choice) { return choice.kind == ChoiceKind::Ability && choice.count == 3; }),
            1);
    }

    void inFrenchDistancesAndWeightsAreTypedInMetric()
    {
        const FrenchLocale french;
        const TabDriver driver;
        createAndGive(driver, HomebrewKind::Item, [](QWidget &form) {
            typeInto(form, "weight", "1,25");
            addBenefit(form, "Bonus to", "Speed", "3");
        });
        QCOMPARE(driver.document().sheet().speed.value, 40);
        QCOMPARE(driver.document().sheet().items.value(0).weight, 2.5);
    }

    void ownArmourFollowsItsKind()
    {
        const TabDriver driver;
        start(driver);
        createAndGive(driver, HomebrewKind::Item, [](QWidget &form) {
            pickFrom(form, "group", "Light armour");
            pickFrom(form, "group", "Heavy armour");
        });
        QCOMPARE(driver.reads("ac"), "16");
    }

    void pickingTheSameKindAgainKeepsWhatWasTyped()
    {
        const TabDriver driver;
        start(driver);
        createAndGive(driver, HomebrewKind::Item, [](QWidget &form) {
            pickFrom(form, "group", "Heavy armour");
            QCoreApplication::processEvents();
            typeInto(form, "value", "19");
            pickFrom(form, "kind", "Armour class");
            pickFrom(form, "group", "Heavy armour");
        });
        QCOMPARE(driver.reads("ac"), "19");
    }

    void anOwnAttackCanBeRolled()
    {
        const TabDriver driver;
        start(driver);
        createAndGive(driver, HomebrewKind::Attack, [](QWidget &form) {
            typeInto(form, "dice", "2d6");
            pickFrom(form, "ability", "Charisma");
            typeInto(form, "attackBonus", "1");
        });
        const QString id = driver.document().library().entries().value(0).id();
        QCOMPARE(driver.reads("attack." + id), "+7");
        QCOMPARE(driver.reads("damage." + id), "2d6+4");
    }

    void anOwnSpellJoinsTheSpells()
    {
        const TabDriver driver;
        start(driver);
        createAndGive(driver, HomebrewKind::Spell, [](QWidget &form) {
            typeInto(form, "level", "2");
            typeInto(form, "time", "1 action");
            typeInto(form, "components", "V, S");
            typeInto(form, "dice", "3d8");
            pickFrom(form, "save", "Wisdom");
        });
        const Spell spell = driver.document().sheet().spells.value(0).spell;
        QCOMPARE(QStringList({spell.name, spell.dice, spell.save, spell.components}),
                 QStringList({"Mine", "3d8", "wisdom", "VS"}));
        QCOMPARE(spell.level, 2);
    }

    void escapeAsksOnlyIfTheFormWasChanged()
    {
        const TabDriver driver;
        inNewForm(driver, HomebrewKind::Item, [](QWidget &form) { QTest::keyClick(&form, Qt::Key_Escape); });
        inNewForm(driver, HomebrewKind::Item, [](QWidget &form) {
            typeInto(form, "name", "Mine");
            inDialog([](QWidget &box) { pressStandard(box, QDialogButtonBox::Cancel); });
            QTest::keyClick(&form, Qt::Key_Escape);
            QVERIFY(form.isVisible());
            inDialog([](QWidget &box) { clickOn(box, "confirmButton"); });
            pressStandard(form, QDialogButtonBox::Cancel);
        });
        QVERIFY(driver.document().library().entries().isEmpty());
    }

    void aSpellsClassesAreInTheOrderOfTheirShownNames()
    {
        const FrenchLocale french;
        const TabDriver driver;
        QStringList names;
        inNewForm(driver, HomebrewKind::Spell, [&names](QWidget &form) {
            for (const QCheckBox *box : shown<QWidget>(form, "classes")->findChildren<QCheckBox *>()) {
                names.append(box->text());
            }
            form.close();
        });
        QCOMPARE(names.size(), 12);
        QVERIFY2(std::ranges::is_sorted(names, QCollator()), qPrintable(names.join(' ')));
    }

    void aMistakeKeepsTheFormOpenAndStoresNothing()
    {
        const TabDriver driver;
        QString problem;
        inDialog([&](QWidget &library) {
            inDialog([&problem](QWidget &form) {
                typeInto(form, "name", "Mine");
                typeInto(form, "dice", "lots");
                pressStandard(form, QDialogButtonBox::Save);
                problem = shown<QLabel>(form, "problem")->text();
                inDialog([](QWidget &box) { clickOn(box, "confirmButton"); });
                form.close();
            });
            shown<QPushButton>(library, "add")->menu()->actions().at(static_cast<int>(HomebrewKind::Attack))->trigger();
            library.close();
        });
        driver.trigger("editHomebrew");
        QVERIFY2(problem.contains("lots"), qPrintable(problem));
        QVERIFY(!QFileInfo::exists(driver.path("homebrew")));
    }

    void anEditReachesItsUsersButNotACharacterSentWithItsOwnCopy()
    {
        const TabDriver driver;
        start(driver);
        createAndGive(driver, HomebrewKind::Feat,
                      [](QWidget &form) { addBenefit(form, "Bonus to", "Armour class", "1"); });
        const Character sent = driver.character();
        const auto editTo = [&driver](const QString &bonus) {
            inDialog([&](QWidget &library) {
                clickRow(library, "entries", "Mine");
                inDialog([&bonus](QWidget &form) {
                    typeInto(form, "value", bonus);
                    save(form);
                });
                clickOn(library, "edit");
                library.close();
            });
            driver.trigger("editHomebrew");
        };
        editTo("2");
        QCOMPARE(driver.reads("ac"), "12");
        driver.document().add("Open", {sent});
        editTo("5");
        QCOMPARE(driver.reads("ac"), "11");

        const TabDriver master;
        answerFileDialog(driver.path("characters/" + driver.document().currentId() + ".json"));
        master.trigger("openCharacter");
        QCOMPARE(master.reads("ac"), "11");
    }
};

GAMENIGHT_TEST(HomebrewViewTest)

} // namespace gamenight::character

#include "homebrew_view_test.moc"
