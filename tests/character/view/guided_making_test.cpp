#include "character/model/quick_build.h"
#include "character/report/glossary.h"
#include "character/view/homebrew/benefit_row.h"
#include "character/view/tab_driver.h"
#include "common/model/files.h"

#include <QLabel>
#include <QMenu>
#include <QTableView>
#include <QTextBrowser>

namespace gamenight::character {

class GuidedMakingTest : public QObject
{
    Q_OBJECT

    /// On the standard array: 15, 14, 13, 12, 10 and 8.
    static void build(const TabDriver &driver, const QString &classId, int level, Edition edition = defaultEdition)
    {
        Character character(Scores::standardArray());
        character.setEdition(edition);
        character.setClass(classId);
        character.setLevel(level);
        quickBuild(character, driver.document().rulesOf(edition), driver.document().random());
        driver.document().add({}, {character});
    }

    /// Lets each step be chosen for the player, and notes its title. Then `atEnd` works the dialog that follows.
    static void followSteps(QStringList &titles, const std::function<void(QWidget &)> &atEnd = {})
    {
        inDialog([&titles, atEnd](QWidget &dialog) {
            titles += dialog.windowTitle();
            clickOn(dialog, "suggest");
            if (titles.size() < 40 && isShown(dialog, "next")) {
                clickOn(dialog, "next");
                followSteps(titles, atEnd);
                return;
            }
            pressStandard(dialog, QDialogButtonBox::Ok);
            if (atEnd) {
                inDialog(atEnd);
            }
        });
    }

    static void saveOwn(const std::function<void(QWidget &)> &fill)
    {
        inDialog([fill](QWidget &form) {
            fill(form);
            pressStandard(form, QDialogButtonBox::Save);
            QCOMPARE(form.findChild<QLabel *>("problem")->text(), "");
        });
    }

private slots:
    void aBeginnerWhoFollowsTheStepsGetsAWarlockWithCharisma()
    {
        const TabDriver driver;
        driver.pick("method", "Standard array");
        driver.click("take warlock");
        QCOMPARE(driver.reads("score.charisma"), "15");
        QCOMPARE(driver.tab().focusWidget()->objectName(), "species");
        QStringList titles;
        followSteps(titles);
        clickOn(*shown<QWidget>(driver.tab(), "openChoices"), "species");
        QCOMPARE(titles.mid(0, 3), QStringList({"Species", "Background", "Arrange your scores"}));
        QCOMPARE(driver.document().sheet().openChoices().size(), 0);
        QCOMPARE_GE(driver.reads("score.charisma").toInt(), 16);
        driver.click("suggestName");
        QVERIFY(!driver.character().details().name.isEmpty());
    }

    void scoresThatThePlayerPlacedStayWhenTheClassChanges()
    {
        const TabDriver driver;
        driver.pick("method", "Standard array");
        driver.click("take wizard");
        inDialog([](QWidget &dialog) {
            pickFrom(dialog, "place-strength", "15");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.click("scores");
        driver.pick("characterClass", "Bard");
        QCOMPARE(driver.reads("score.strength"), "15");
    }

    void aCardSaysWhatItsClassNeedsAndABackgroundCanBeOnesOwn()
    {
        const TabDriver driver;
        inDialog([](QWidget &dialog) {
            clickCard(dialog, "Barbarian");
            const QString said =
                shown<CardList>(dialog, "cards")->currentIndex().data(Qt::AccessibleTextRole).toString();
            const QStringList unnamed = test::unnamedControls(dialog);
            pressStandard(dialog, QDialogButtonBox::Ok);
            QVERIFY2(said.endsWith("Easy · Needs Strength"), qPrintable(said));
            QCOMPARE(unnamed, QStringList());
        });
        driver.click("characterClass");
        const QString own = driver.document().rules().nameOf(EntryKind::Background, ownBackgroundId);
        inDialog([&own](QWidget &dialog) {
            clickCard(dialog, own);
            typeInto(dialog, "ownName", "Sailor");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.click("background");
        QCOMPARE(driver.reads("background"), "Sailor");
    }

    void theWordsOfASpellAreExplainedBesideIt()
    {
        const TabDriver driver;
        build(driver, "cleric", 1);
        driver.document().edit({},
                               [](Character &edited) { edited.choose(choiceKey::extraSpells, {"dancing-lights"}); });
        driver.openPage("Spells");
        clickRow(driver.tab(), "spellList", "Dancing Lights");
        const QString terms = shown<QTextBrowser>(driver.tab(), "terms")->toPlainText();
        for (const char *term : {"Cantrip\n", "V, S, M\n", "Concentration\n"}) {
            QVERIFY2(terms.contains(term), qPrintable(terms));
        }
        QCOMPARE(Glossary::termsIn("A feature with a disadvantage, in fact").size(), 1);
    }

    void levellingUpIntoAnotherClassIsOneStep()
    {
        const TabDriver driver;
        build(driver, "fighter", 1);
        const Character before = driver.character();
        const int hitPoints = driver.document().sheet().hitPoints.value;
        QStringList titles;
        QString gained;
        inDialog([&](QWidget &dialog) {
            pickFrom(dialog, "levelClass", "Warlock");
            const QString unmet = shown<QLabel>(dialog, "unmet")->text();
            typeInto(dialog, "hitDie", "7");
            pressStandard(dialog, QDialogButtonBox::Ok);
            followSteps(titles, [&gained](QWidget &summary) {
                gained = shown<SummaryList>(summary, "gained")->rowAt(0).summary;
                pressStandard(summary, QDialogButtonBox::Ok);
            });
            QVERIFY2(unmet.contains("Charisma 13"), qPrintable(unmet));
        });
        driver.trigger("levelUpCharacter");
        const Sheet &sheet = driver.document().sheet();
        QCOMPARE(driver.reads("characterClass"), "Fighter 1 / Warlock 1");
        const int toughness = driver.character().speciesId() == "dwarf" ? 1 : 0;
        QCOMPARE(sheet.hitPoints.value,
                 hitPoints + 7 + sheet.abilities[Ability::Constitution].modifier.value + toughness);
        QVERIFY2(gained.contains(QString("from %1 to %2").arg(hitPoints).arg(sheet.hitPoints.value)),
                 qPrintable(gained));
        QCOMPARE(sheet.openChoices().size(), 0);
        driver.undo();
        QCOMPARE(driver.character(), before);
    }

    void magicItemsAreTypedAttunedAndMadeFromAName()
    {
        const TabDriver driver;
        build(driver, "fighter", 1);
        const Sheet before = driver.document().sheet();
        const int strength = before.abilities[Ability::Strength].modifier.value;
        const auto attackNamed = [&driver](const QString &name) {
            const QList<AttackLine> attacks = driver.document().sheet().attacks;
            const auto found =
                std::ranges::find_if(attacks, [&name](const AttackLine &attack) { return attack.name.contains(name); });
            return found == attacks.end() ? AttackLine() : *found;
        };
        driver.openPage("Equipment");
        for (const char *typed : {"+1 Longsword", "ring of protection"}) {
            driver.type("newItem", typed);
            driver.click("addItem");
        }
        QCOMPARE(attackNamed("Longsword").bonus.value, 2 + strength + 1);
        QCOMPARE(driver.document().sheet().armorClass.value, before.armorClass.value + 1);
        QTest::keyClick(shown(driver.tab(), "attuned"), Qt::Key_Space);
        QCOMPARE(driver.document().sheet().armorClass.value, before.armorClass.value);

        driver.type("newItem", "Gutripper");
        driver.click("addItem");
        saveOwn([](QWidget &form) {
            pickFrom(form, "base", "Greataxe");
            typeInto(form, "magicBonus", "2");
            pickFrom(form, "useCount", "3 uses");
        });
        driver.click("makeItem");
        QCOMPARE(attackNamed("Gutripper").damage(), QString("1d12+%1").arg(strength + 2));
        QCOMPARE(driver.document().sheet().resources.last().maximum, 3);
        QCOMPARE(driver.document().sheet().items.size(), before.items.size() + 3);
    }

    void aSpeciesOfOnesOwnStartsFromACopy()
    {
        const TabDriver driver;
        driver.click("take fighter");
        inDialog([](QWidget &dialog) {
            saveOwn([](QWidget &form) {
                typeInto(form, "name", "Deepkin");
                pickFrom(form, "original", "Dwarf");
                clickOn(form, "addBenefit");
                QCoreApplication::processEvents();
                const BenefitRow &row = *form.findChildren<BenefitRow *>().last();
                typeInto(row, "title", "Stone Shout");
                typeInto(row, "text", "A cone of thunder.");
                typeInto(row, "useDice", "2d6");
                pickFrom(row, "useCount", "Uses: proficiency");
                pickFrom(row, "useTime", "Bonus action");
            });
            clickCard(dialog, "Add your own");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.click("species");
        QCOMPARE(driver.reads("species"), "Deepkin");
        const Sheet &sheet = driver.document().sheet();
        QCOMPARE(sheet.sensesAndSpeeds.value(0).number.value, 120);
        const auto shout = std::ranges::find(sheet.features, "Stone Shout", &FeatureLine::name);
        QVERIFY(shout != sheet.features.end());
        QCOMPARE(shout->time, ActionTime::BonusAction);
        QCOMPARE(shout->dice, "2d6");
        QVERIFY2(shout->detail.contains("2 per long rest"), qPrintable(shout->detail));
    }

    void aSubclassOfOnesOwnChangesWildShape()
    {
        const TabDriver driver;
        build(driver, "druid", 3, Edition::Srd2014);
        const auto offers = [&driver](const QString &name) {
            driver.openPage("Beasts");
            return !shown<SummaryList>(driver.tab(), "beastList")->findItems(name, Qt::MatchExactly).isEmpty();
        };
        QVERIFY(offers("Wolf") && !offers("Brown Bear"));
        driver.openPage("Choices");
        inDialog([](QWidget &dialog) {
            saveOwn([](QWidget &form) {
                typeInto(form, "name", "Circle of Claws");
                clickOn(form, "addBenefit");
                QCoreApplication::processEvents();
                pickFrom(form, "kind", "Changes a figure");
                pickFrom(form, "target", "Wild Shape: challenge");
                typeInto(form, "figure", "1");
            });
            clickRow(dialog, "options", "Add your own…");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        const QList<Choice> choices = driver.document().sheet().choices;
        clickRow(driver.tab(), "choiceList", std::ranges::find(choices, ChoiceKind::Subclass, &Choice::kind)->title);
        QCOMPARE(driver.document().sheet().subclassName, "Circle of Claws");
        QVERIFY(offers("Brown Bear"));
    }

    void aClassIsImportedFromItsCardAndHandedOnInAPack()
    {
        const TabDriver driver;
        writeFile(driver.path("tinker.json"),
                  R"({"version": 2, "classes": [{"name": "Tinker", "hit-die": 12}], "spells": [{"name": "Spark"}]})");
        inDialog([&driver](QWidget &dialog) {
            answerFileDialog(driver.path("tinker.json"));
            clickCard(dialog, "Import a class");
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        driver.click("characterClass");
        QCOMPARE(driver.document().sheet().hitDice(), "1d12");
        writeFile(driver.path("pack.json"), driver.document().library().asOnePack(defaultEdition));
        const TabDriver player;
        answerFileDialog(driver.path("pack.json"));
        player.trigger("openCharacter");
        QCOMPARE(player.document().library().entries().size(), 2);
        QVERIFY(isShown(player.tab(), "take tinker"));
    }

    void aMemberOfThePartyIsReplacedAndThePartyIsSeenAtAGlance()
    {
        const TabDriver driver;
        QList<Character> party;
        inDialog([&](QWidget &dialog) {
            party = driver.document().draftParty();
            QMenu *menu = shown<QPushButton>(dialog, "replaceMember")->menu();
            emit menu->aboutToShow();
            menu->findChild<QAction *>("monk")->trigger();
            const QList<Character> after = driver.document().draftParty();
            clickOn(dialog, "keep");
            QCOMPARE(after.first().classId(), "monk");
            QCOMPARE(after.mid(1), party.mid(1));
        });
        driver.trigger("makeParty");
        inDialog([](QWidget &dialog) {
            const QAbstractItemModel *rows = shown<QTableView>(dialog, "glance")->model();
            const int all = rows->rowCount();
            auto *members = shown<QTableView>(dialog, "members");
            members->setCurrentIndex(members->model()->index(0, 0));
            QTest::keyClick(members, Qt::Key_Space);
            dialog.close();
            QCOMPARE(all, 4);
            QCOMPARE(rows->rowCount(), 3);
        });
        driver.click("partyButton");
        inDialog([&driver](QWidget &dialog) {
            const int remembered = shown<QTableView>(dialog, "glance")->model()->rowCount();
            answerFileDialog(driver.path("sheets.pdf"));
            dialog.findChild<QAction *>("pdfSheets")->trigger();
            dialog.close();
            QCOMPARE(remembered, 3);
        });
        driver.click("partyButton");
        QCOMPARE_GE(readFile(driver.path("sheets.pdf"), 10'000'000).count("/MediaBox"), 3);
    }
};

GAMENIGHT_TEST(GuidedMakingTest)

} // namespace gamenight::character

#include "guided_making_test.moc"
