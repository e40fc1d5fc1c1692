#include "character/model/made_character.h"

#include "character/model/edits.h"
#include "character/model/items.h"
#include "character/model/schema/mechanics.h"

namespace gamenight::character {

class MagicItemsTest : public QObject
{
    Q_OBJECT

    static const Rules &revised() { return Rules::builtIn(Edition::Srd2024, QLocale::c()); }

    static Character holding(const QStringList &names, const QString &career = "fighter 1")
    {
        Character character = mixedCharacter(Edition::Srd2024, career, {10, 10, 14, 10, 10, 10});
        for (const QString &name : names) {
            giveItem(character, revised(), findItem(name, revised()).value_or(Possession{.name = name}));
        }
        return character;
    }

private slots:
    void anItemIsFoundAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("variant");
        for (const char *typed : {"+1 Longsword", "longsword +1", "Longsword, +1", "Longsword (+ 1)"}) {
            QTest::newRow(typed) << "longsword+1";
        }
        QTest::newRow("+2 plate") << "plate-armor+2";
        QTest::newRow("Shield +3") << "shield+3";
        QTest::newRow("Flame Tongue") << "flame-tongue.longsword";
        QTest::newRow("Flame Tongue (Rapier)") << "flame-tongue.rapier";
        QTest::newRow("Mithral Half Plate") << "mithral-armor.half-plate-armor";
        QTest::newRow("Scimitar of Wounding") << "sword-of-wounding.scimitar";
        QTest::newRow("Vicious Maul") << "vicious-weapon.maul";
        QTest::newRow("Vorpal Greatsword") << "vorpal-sword.greatsword";
        QTest::newRow("Sun Blade") << "sun-blade";
        QTest::newRow("Wand of the War Mage, +2") << "wand-of-the-war-mage-2";
        QTest::newRow("Belt of Giant Strength (Fire)") << "belt-of-fire-giant-strength";
        for (const char *typed : {"+4 longsword", "+0 dagger", "+1 torch", "+1", "Vorpal Club", "+1 sun blade", ""}) {
            QTest::addRow("%s", *typed == 0 ? " " : typed) << "";
        }
    }

    void anItemIsFoundAsPeopleTypeIt()
    {
        QTEST(findItem(QTest::currentDataTag(), revised()).value_or(Possession()).variantId(), "variant");
    }

    void everyItemIsFoundByTheNameThatItShows()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2014, QLocale(QLocale::French, QLocale::France));
        for (const Possession &item :
             {Possession{.id = "rapier", .bonus = 2}, Possession{.id = "flame-tongue", .base = "rapier"},
              Possession{.id = "ring-of-protection"}}) {
            QCOMPARE(findItem(itemVariant(item, rules, true)->name, rules), item);
        }
    }

    void everyItemCanBeOwned()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            Inventory all;
            for (const Entry *item : rules.all(EntryKind::Item)) {
                QVERIFY2(item->mechanics->magic.bases.isEmpty() == baseItemsFor(*item, rules).isEmpty(),
                         qPrintable(item->id));
                all.add({.id = item->id, .equipped = true, .attuned = true});
            }
            Character character = madeCharacter(edition, "wizard", 5);
            character.setInventory(all);
            const Sheet sheet = deriveSheet(character, rules);
            QCOMPARE(sheet.items.size(), all.items.size());
            QCOMPARE(std::ranges::count(sheet.items, true, &ItemLine::attuned), 3);
        }
    }

    void anItemCountsOnlyWhileAttunedAndWorn()
    {
        Character character = holding({"ring of protection"});
        const auto numbers = [&character] {
            const Sheet sheet = sheetOf(character);
            return QList{sheet.armorClass.value, sheet.abilities[Ability::Wisdom].save.value, sheet.deathSave.value};
        };
        QCOMPARE(numbers(), QList({11, 1, 1}));
        setAttuned(character, revised(), 0, false);
        QCOMPARE(numbers(), QList({10, 0, 0}));
        setAttuned(character, revised(), 0, true);
        setEquipped(character, revised(), 0, false);
        QCOMPARE(numbers(), QList({10, 0, 0}));
    }

    void unattunedItIsAPlainOne()
    {
        Character character = holding({"spellguard shield", "frost brand"});
        QCOMPARE(sheetOf(character).attacks.first().extraDamage.size(), 1);
        setAttuned(character, revised(), 0, false);
        setAttuned(character, revised(), 1, false);
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.armorClass.value, 12);
        QCOMPARE(sheet.attacks.first().damage(), "1d8");
        QCOMPARE(sheet.attacks.first().extraDamage.size(), 0);
        QCOMPARE(sheet.resistances, QStringList());
    }

    void threeAreAttunedAtMostAndNoTwoAlike()
    {
        const QStringList four{"ring of protection", "cloak of protection", "amulet of health",
                               "headband of intellect"};
        Character character = holding(four);
        QCOMPARE(character.score(Ability::Intelligence), 10);
        QCOMPARE(refusalOf([&] { setAttuned(character, revised(), 3, true); }).left(53),
                 "Headband of Intellect: you can be attuned to no more ");
        setAttuned(character, revised(), 0, false);
        setAttuned(character, revised(), 3, true);
        QVERIFY(refusalOf([&] { setAttuned(character, revised(), 0, true); }).startsWith("Ring of Protection"));
        QCOMPARE(sheetOf(holding({"ring of protection", "ring of protection"})).armorClass.value, 11);

        Character thief = holding({}, "rogue 13");
        thief.choose("classes/rogue/subclass/subclass", {"thief"});
        QCOMPARE(sheetOf(thief).attunementLimit.value, 4);
    }

    void anAmuletOfHealthCountsForEveryLevel()
    {
        QCOMPARE(holding({}, "wizard 11").hitPoints(), 68);
        QCOMPARE(holding({"amulet of health"}, "wizard 11").hitPoints(), 90);
        QCOMPARE(holding({"belt of dwarvenkind"}, "paladin 17").hitPoints(), 157);
    }

    void anItemChangesItsNumber_data()
    {
        QTest::addColumn<QStringList>("items");
        QTest::addColumn<QList<int>>("numbers");
        const QString hammer = "Hammer of Thunderbolts";
        const auto row = [](const char *name, const QStringList &items, const QList<int> &numbers) {
            QTest::newRow(name) << items << numbers;
        };
        // Strength, armour class, passive Perception and Sleight of Hand.
        row("the hammer alone", {hammer}, {10, 10, 10, 0});
        row("with gauntlets", {hammer, "Gauntlets of Ogre Power"}, {23, 10, 10, 0});
        row("with a belt, up to 30", {"Belt of Storm Giant Strength", hammer}, {30, 10, 10, 0});
        row("greatclub", {"Thunderous Greatclub"}, {20, 10, 10, 0});
        row("cavalier", {"Shield of the Cavalier"}, {10, 14, 10, 0});
        row("sentinel", {"Sentinel Shield"}, {10, 12, 15, 0});
        row("advantage counts once", {"Sentinel Shield", "Rod of Alertness", "Ioun Stone of Awareness"},
            {10, 12, 15, 0});
        row("gloves", {"Gloves of Thievery"}, {10, 10, 10, 5});
    }

    void anItemChangesItsNumber()
    {
        QFETCH(const QStringList, items);
        const Sheet sheet = sheetOf(holding(items));
        QTEST(QList({sheet.abilities[Ability::Strength].score.value, sheet.armorClass.value,
                     sheet.passivePerception.value, sheet.skill("sleight-of-hand")->bonus.value}),
              "numbers");
    }

    void theFirstHammerNeedsBothBeltAndGauntlets()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2014, QLocale::c());
        Character fighter = madeCharacter(Edition::Srd2014, "fighter", 1);
        QList<int> scores;
        for (const char *id : {"hammer-of-thunderbolts", "belt-of-hill-giant-strength", "gauntlets-of-ogre-power"}) {
            giveItem(fighter, rules, {.id = id});
            scores << sheetOf(fighter).abilities[Ability::Strength].score.value;
        }
        QCOMPARE(scores, QList({10, 21, 25}));
    }

    void anItemGivesItsAttack_data()
    {
        QTest::addColumn<QStringList>("items");
        QTest::addColumn<QString>("attack");
        const QStringList quiver{"+1 longbow", "+1 arrow", "Ammunition +2", "dagger"};
        QTest::newRow("longbow+1") << quiver << "3 1d8+1 piercing";
        QTest::newRow("longbow+1.ammunition-1") << quiver << "4 1d8+2 piercing";
        QTest::newRow("longbow+1.ammunition-2") << quiver << "5 1d8+3 piercing";
        QTest::newRow("dagger.ammunition-1") << quiver << "0  ";
        QTest::newRow("unarmed-strike") << QStringList{"Demon Armor"} << "3 1d8+1 slashing";
        QTest::newRow("forceful-bash") << QStringList{"Shield of the Cavalier"} << "2 2d6+2 force";
        QTest::newRow("energy-bow.longbow") << QStringList{"Energy Bow"} << "3 1d8+1 force";
        QTest::newRow("staff-of-fire") << QStringList{"Staff of Fire"} << "2 1d6 bludgeoning";
        QTest::newRow("dwarven-thrower") << QStringList{"Belt of Dwarvenkind", "Dwarven Thrower"}
                                         << "5 1d8+3 bludgeoning";
    }

    void anItemGivesItsAttack()
    {
        QFETCH(const QStringList, items);
        const AttackLine line = lineWithId(sheetOf(holding(items)).attacks, QTest::currentDataTag());
        QTEST(QStringList({QString::number(line.bonus.value), line.damage(), line.damageTypeId}).join(' '), "attack");
    }

    void aRingOfElementalCommandLendsItsElement()
    {
        QCOMPARE(sheetOf(holding({"Ring of Elemental Command (fire)"})).immunityIds, QStringList("fire"));
    }

    void magicArmourReplacesWhatWasWorn()
    {
        const Sheet sheet = sheetOf(holding({"plate", "mithral splint"}));
        QCOMPARE(sheet.armorClass.value, 17);
        QCOMPARE(sheet.speed.value, 30);
        QCOMPARE(sheet.skill("stealth")->bonus.disadvantages, QStringList());
        QCOMPARE(sheetOf(holding({"elven chain"}, "wizard 1")).warnings, QStringList());
    }

    void twoCuresForHeavyArmourDoNotAddUp()
    {
        Character dwarf = holding({"plate", "boots of striding and springing"});
        dwarf.setEdition(Edition::Srd2014);
        dwarf.setSpecies("hill-dwarf");
        QCOMPARE(sheetOf(dwarf).speed.value, 30);
    }

    void aMagicWeaponKeepsTheMasteryAndThePactOfItsKind()
    {
        Character character = holding({"+1 greatsword"}, "fighter 1, warlock 1");
        character.setOverride("score.charisma", 16);
        character.choose("classes/fighter/weapon-mastery/mastery", {"greatsword"});
        character.choose("classes/warlock/eldritch-invocations/option", {"pact-of-the-blade"});
        character.choose("classes/warlock/eldritch-invocations/option/pact-of-the-blade/weapon", {"greatsword"});
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.attacks.size(), 2);
        QCOMPARE(sheet.attacks.first().damage(), "2d6+4");
        QVERIFY(sheet.attacks.first().notes.contains("Graze"));
    }

    void eachWandHasItsOwnChargesAndNoSerialComesBack()
    {
        Character character = holding({"wand of secrets", "wand of secrets"});
        Inventory inventory = sheetOf(character).inventory;
        const Resource second = sheetOf(character).resources.constLast();
        QCOMPARE(second.key, ResourceKey::item(inventory.items.last().serial));
        QCOMPARE(QString("%1 %2").arg(second.maximum).arg(second.rechargeDice), "3 1d3");
        QCOMPARE(sheetOf(character).resources.size(), 4);
        inventory.items.removeLast();
        character.setInventory(inventory);
        giveItem(character, revised(), {.id = "wand-of-secrets"});
        QCOMPARE(sheetOf(character).resource(second.key), nullptr);
    }

    void choosingABackgroundAgainGivesNoSpentGoldBack()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2014, QLocale::c());
        Character character = madeCharacter(Edition::Srd2014, "fighter", 1);
        character.setBackground("acolyte");
        Inventory spent = sheetOf(character).inventory;
        spent.setCoins(Coin::Gold, 15 - 12);
        spent.remove("incense", 4);
        character.setInventory(spent);
        for (const char *background : {"", "veteran", "acolyte"}) {
            const Inventory before = startingGear(character, rules);
            character.setBackground(background);
            followStartingGear(character, rules, before);
        }
        QCOMPARE(sheetOf(character).inventory.coins(Coin::Gold), 3);
        QCOMPARE(sheetOf(character).inventory.count("incense"), 1);
    }
};

GAMENIGHT_TEST(MagicItemsTest)

} // namespace gamenight::character

#include "magic_items_test.moc"
