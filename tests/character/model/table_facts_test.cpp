#include "character/model/made_character.h"

#include "character/model/rolls.h"
#include "common/model/files.h"

namespace gamenight::character {

/// What a sheet tells the table: when a thing is used, what pays for it, and what changes a roll.
class TableFactsTest : public QObject
{
    Q_OBJECT

    static SpellLine spellOf(const Sheet &sheet, const QString &id)
    {
        const auto found =
            std::ranges::find_if(sheet.spells, [&id](const SpellLine &line) { return line.spell.id == id; });
        return found == sheet.spells.end() ? SpellLine() : *found;
    }

    static Character withSubclass(Edition edition, const QString &classId, int level, const QString &subclass)
    {
        Character character = madeCharacter(edition, classId, level, {16, 16, 10, 10, 16, 16});
        character.choose("classes/" + classId + "/subclass/subclass", {subclass});
        return character;
    }

    static QString packPath() { return test::fixturePath("character/homebrew-version-2.json"); }

    static Sheet sheetWith(const Character &character)
    {
        return deriveSheet(character, rulesFor(character, QLocale::c(), {readHomebrew(packPath())}));
    }

private slots:
    void aResourceKnowsItsRest()
    {
        const auto described = [](Edition edition, const QString &classId, const QString &name) {
            const Sheet sheet = sheetOf(madeCharacter(edition, classId, 6));
            const FeatureLine feature = featureNamed(sheet, name);
            const Resource *pool = sheet.resource(feature.spends.value_or(ResourceKey()));
            return pool == nullptr ? QList<int>() : QList{feature.cost, pool->maximum, pool->shortRestGives};
        };
        QCOMPARE(described(Edition::Srd2014, "barbarian", "Rage"), QList({1, 4, 0}));
        QCOMPARE(described(Edition::Srd2024, "barbarian", "Rage"), QList({1, 4, 1}));
        QCOMPARE(described(Edition::Srd2014, "druid", "Wild Shape"), QList({1, 2, 2}));
        QCOMPARE(described(Edition::Srd2024, "monk", "Flurry of Blows"), QList({1, 6, 6}));
        QCOMPARE(described(Edition::Srd2024, "monk", "Slow Fall"), QList<int>());
    }

    void whatEachFeatureSpendsIsOnItsSheet()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            for (const Entry *entry : rules.all(EntryKind::Class)) {
                const Sheet sheet = sheetOf(withSubclass(edition, entry->id, maxLevel,
                                                         rules.inGroup(EntryKind::Subclass, entry->id).first()->id));
                for (const FeatureLine &feature : sheet.features) {
                    QVERIFY2(feature.cost == 1 || feature.spends, qPrintable(feature.key));
                    QVERIFY2(!feature.summary.startsWith("Bonus action") || feature.time == ActionTime::BonusAction,
                             qPrintable(feature.key));
                    QVERIFY2(!feature.summary.startsWith("Channel Divinity,") || feature.spends,
                             qPrintable(feature.key));
                }
            }
        }
    }

    void aD20CarriesWhatChangesIt()
    {
        Character rogue = madeCharacter(Edition::Srd2024, "rogue", 7);
        rogue.setSpecies("halfling");
        rogue.choose("classes/rogue/skills", {"skill.stealth"});
        const Sheet sheet = sheetOf(rogue);
        QCOMPARE(sheet.skill("stealth")->bonus.d20AtLeast, 10);
        QCOMPARE(sheet.skill("arcana")->bonus.d20AtLeast, 0);
        QCOMPARE(sheet.abilities[Ability::Dexterity].save.d20AtLeast, 0);
        QVERIFY(sheet.deathSave.rerollsOnes && sheet.attacks.first().bonus.rerollsOnes && sheet.initiative.rerollsOnes);
        QCOMPARE(sheetOf(withSubclass(Edition::Srd2014, "fighter", 3, "champion")).attacks.first().criticalFrom, 19);
        QCOMPARE(sheetOf(withSubclass(Edition::Srd2024, "fighter", 15, "champion")).attacks.first().criticalFrom, 18);
        const Sheet mighty = sheetOf(withSubclass(Edition::Srd2014, "barbarian", 18, {}));
        QCOMPARE(mighty.skill("athletics")->bonus.totalAtLeast, 16);
        QCOMPARE(mighty.abilities[Ability::Strength].save.totalAtLeast, 0);
        QCOMPARE(lineWithId(mighty.attacks, "javelin").extraCriticalDice, 3);
    }

    void aSecondWeaponAddsItsModifierOnlyWithTheStyle()
    {
        Character character = withSubclass(Edition::Srd2014, "fighter", 1, {});
        character.setInventory(Inventory{.items = {{.id = "shortsword", .bonus = 1}}});
        for (const auto &[style, bonus] : {std::pair("dueling", 1), {"two-weapon-fighting", 1 + 3}}) {
            character.choose("classes/fighter/fighting-style/option", {style});
            QCOMPARE(sheetOf(character).attacks.first().offHandBonus, bonus);
        }
    }

    void gnomishCunningGivesAdvantage()
    {
        Character gnome = madeCharacter(Edition::Srd2024, "wizard", 1);
        gnome.setSpecies("gnome");
        QCOMPARE(sheetOf(gnome).abilities[Ability::Wisdom].save.advantages, QStringList("Gnomish Cunning"));
        QCOMPARE(sheetOf(gnome).abilities[Ability::Strength].save.advantages, QStringList());
    }

    void elementalAffinityMeetsEverySpellOfItsType()
    {
        Character sorcerer = withSubclass(Edition::Srd2024, "sorcerer", 17, "draconic-sorcery");
        sorcerer.choose(choiceKey::extraSpells, {"meteor-swarm", "ice-storm", "flame-strike"});
        const auto bonuses = [&sorcerer](const QString &affinity) {
            sorcerer.choose("subclasses/draconic-sorcery/elemental-affinity/option", {affinity});
            const Sheet sheet = sheetOf(sorcerer);
            return QList{spellOf(sheet, "meteor-swarm").bonus, spellOf(sheet, "ice-storm").bonus,
                         spellOf(sheet, "flame-strike").bonus, spellOf(sheet, "chromatic-orb").bonus};
        };
        QCOMPARE(bonuses("fire-affinity"), QList({3, 0, 3, 3}));
        QCOMPARE(bonuses("cold-affinity"), QList({0, 3, 0, 3}));
    }

    void supremeHealingGivesTheMost()
    {
        const Sheet sheet = sheetOf(withSubclass(Edition::Srd2024, "cleric", 17, "life-domain"));
        QCOMPARE(spellRoll(spellOf(sheet, "cure-wounds"), sheet, 2), QString::number(4 * 8 + 3 + 2 + 2));
    }

    void aSpellWithoutDiceStillHasItsFigure()
    {
        Character cleric = withSubclass(Edition::Srd2024, "cleric", 13, "life-domain");
        cleric.choose(choiceKey::extraSpells, {"heal", "guardian-of-faith"});
        const Sheet sheet = sheetOf(cleric);
        // Disciple of Life adds 2 and the slot's level.
        QCOMPARE(spellRoll(spellOf(sheet, "heal"), sheet, 7), QString::number(70 + 10 + 2 + 7));
        QCOMPARE(spellRoll(spellOf(sheet, "guardian-of-faith"), sheet, 4), "20");
    }

    void theFirstTieflingRebukesAtLevel2()
    {
        Character fighter = madeCharacter(Edition::Srd2014, "fighter", 3);
        fighter.setSpecies("tiefling");
        const Sheet sheet = sheetOf(fighter);
        const SpellLine rebuke = spellOf(sheet, "hellish-rebuke");
        QCOMPARE(slotLevelsFor(rebuke, sheet), QList{2});
        QCOMPARE(spellRoll(rebuke, sheet, 2), "3d10");
    }

    void twoHalvesOfTheProficiencyBonusDoNotAddUp()
    {
        Character both = mixedCharacter(Edition::Srd2014, "fighter 7, bard 3", {10, 10, 10, 10, 10, 10});
        both.choose("classes/fighter/subclass/subclass", {"champion"});
        const Sheet sheet = sheetOf(both);
        QCOMPARE(QList({sheet.initiative.value, sheet.skill("arcana")->bonus.value}), QList({2, 2}));
    }

    void agonizingBlastTakesTrueStrike()
    {
        Character warlock = withSubclass(Edition::Srd2024, "warlock", 2, {});
        warlock.setInventory(Inventory{.items = {{.id = "dagger"}}});
        warlock.choose("classes/warlock/spellcasting/cantrips", {"true-strike"});
        warlock.choose("classes/warlock/eldritch-invocations/option", {"agonizing-blast"});
        warlock.choose("classes/warlock/eldritch-invocations/option/agonizing-blast/spell", {"true-strike"});
        QCOMPARE(lineWithId(sheetOf(warlock).attacks, "spell.true-strike.dagger").damage(), "1d4+6");
        QCOMPARE(lineWithId(sheetOf(warlock).attacks, "dagger").damage(), "1d4+3");
    }

    void aFeatureChangesTheDiceOfASpellOrTheTypeOfABreath()
    {
        QCOMPARE(spellOf(sheetOf(madeCharacter(Edition::Srd2024, "ranger", 19)), "hunters-mark").spell.dice, "1d6");
        Character ranger = madeCharacter(Edition::Srd2024, "ranger", 20);
        ranger.setSpecies("dragonborn");
        ranger.choose("species/dragonborn/draconic-ancestry/option", {"silver-dragon"});
        QCOMPARE(spellOf(sheetOf(ranger), "hunters-mark").spell.dice, "1d10");
        QCOMPARE(featureNamed(sheetOf(ranger), "Breath Weapon").diceKind, "cold");
    }

    void produceFlameIsHurled()
    {
        for (const auto &[edition, range] :
             {std::pair(Edition::Srd2014, "30\u00a0ft"), {Edition::Srd2024, "60\u00a0ft"}}) {
            Character druid = madeCharacter(edition, "druid", 1);
            druid.choose("classes/druid/spellcasting/cantrips", {"produce-flame"});
            QCOMPARE(lineWithId(sheetOf(druid).attacks, "spell.produce-flame").notes, range);
        }
    }

    void aSpellThatAFeatureGivesMayNeedNoSlot()
    {
        Character warlock = madeCharacter(Edition::Srd2014, "warlock", 5);
        warlock.setSpecies("tiefling");
        warlock.choose("classes/warlock/eldritch-invocations/option", {"mask-of-many-faces"});
        const Sheet sheet = sheetOf(warlock);
        QVERIFY(spellOf(sheet, "disguise-self").atWill);
        QCOMPARE(sheet.resource(spellOf(sheet, "darkness").freeUse.value_or(ResourceKey()))->name,
                 "Darkness, without a slot");
        QVERIFY(spellOf(sheet, "darkness").freeUse != spellOf(sheet, "hellish-rebuke").freeUse);
        QCOMPARE(spellOf(sheet, "hellish-rebuke").spell.time(), ActionTime::Reaction);
        const Sheet ranger = sheetOf(madeCharacter(Edition::Srd2024, "ranger", 5));
        QCOMPARE(ranger.resource(spellOf(ranger, "hunters-mark").freeUse.value_or(ResourceKey()))->maximum, 3);
    }

    void wildShapeOffersWhatTheLevelAllows_data()
    {
        QTest::addColumn<Edition>("edition");
        QTest::addColumn<int>("level");
        QTest::addColumn<QString>("forms");
        QTest::newRow("on land only") << Edition::Srd2014 << 2 << "wolf";
        QTest::newRow("swimmers") << Edition::Srd2014 << 4 << "crab crocodile wolf";
        QTest::newRow("swimmers from the start") << Edition::Srd2024 << 2 << "crab wolf";
        QTest::newRow("fliers") << Edition::Srd2024 << 8 << "brown-bear crab crocodile owl wolf";
    }

    void wildShapeOffersWhatTheLevelAllows()
    {
        QFETCH(Edition, edition);
        QFETCH(int, level);
        const Sheet sheet = sheetOf(madeCharacter(edition, "druid", level));
        QStringList forms{"brown-bear", "crab", "crocodile", "imp", "owl", "polar-bear", "wolf"};
        forms.removeIf(
            [&sheet](const QString &id) { return !sheet.choice("classes/druid/wild-shape/forms")->accepts(id); });
        QTEST(forms.join(' '), "forms");
    }

    void aFamiliarComesWithItsSpellAndAnImpWithThePact()
    {
        const QString key = "options/everyone/familiar";
        Character warlock = madeCharacter(Edition::Srd2024, "warlock", 1);
        warlock.choose(key, {"imp"});
        QCOMPARE(sheetOf(warlock).choice(key), nullptr);
        warlock.choose(choiceKey::extraSpells, {"find-familiar"});
        QVERIFY(sheetOf(warlock).choice(key)->accepts("owl"));
        QCOMPARE(sheetOf(warlock).beasts.size(), 0);
        warlock.choose("classes/warlock/eldritch-invocations/option", {"pact-of-the-chain"});
        QCOMPARE(sheetOf(warlock).beasts.value(0).name, "Imp");
    }

    void aBeastReadsAsAShortStatBlock()
    {
        const QList<Beast> &beasts = openBeasts(Edition::Srd2014, QLocale::c());
        const Beast boar = lineWithId(beasts, "boar");
        QVERIFY(boar.headline().startsWith("Medium, challenge 1/4, AC 11, 11 hit point"));
        const QString block = boar.lines(QLocale::c()).join('\n').replace(u'\u00a0', u' ');
        QVERIFY2(block.startsWith(
                     "Speed 40 ft\nStr 13, Dex 11, Con 12, Int 2, Wis 9, Cha 5\nTusk: +3 to hit, 1d6+1 slashing.\n"
                     "Charge. A hit after a straight run of 20 ft adds 1d6; DC 11 Str save, or prone."),
                 qPrintable(block));
        const QLocale french(QLocale::French, QLocale::France);
        for (const Beast &beast : openBeasts(Edition::Srd2014, french) + openBeasts(Edition::Srd2024, french)) {
            QVERIFY2(!beast.lines(french).join(' ').contains(QRegularExpression("[{}]|\\bft\\b")),
                     qPrintable(beast.id));
        }
    }

    void homebrewChangesAFeaturesFigures()
    {
        const Sheet sheet = sheetWith(withSubclass(Edition::Srd2014, "druid", 6, "moonlit"));
        QCOMPARE(sheet.warnings, QStringList());
        const FeatureLine shape = featureNamed(sheet, "Wild Shape");
        QCOMPARE(shape.detail, "Uses: 3 per short or long rest; Highest challenge rating: 2");
        QCOMPARE(shape.time, ActionTime::BonusAction);
        QVERIFY(sheet.choice("classes/druid/wild-shape/forms")->accepts("polar-bear"));
        const FeatureLine howl = featureNamed(sheet, "Howl");
        QCOMPARE(howl.spends, shape.spends);
        QCOMPARE(QString("%1 %2 %3").arg(howl.cost).arg(howl.dice, howl.diceKind), "2 2d6 thunder");
    }

    void aHomebrewClassMixesAndItsWeaponHasABase()
    {
        Character character = mixedCharacter(Edition::Srd2024, "wizard 2, tinker 3");
        character.setInventory(Inventory{.items = {{.id = "spark", .attuned = true}}});
        const Sheet sheet = sheetWith(character);
        QCOMPARE(sheet.warnings, QStringList());
        QCOMPARE(QList({sheet.slotsOfLevel(1), sheet.slotsOfLevel(2)}), QList({4, 3}));
        QVERIFY(!sheet.abilities[Ability::Constitution].saveProficient);
        QCOMPARE(sheet.armorTraining, QStringList());
        QCOMPARE(sheet.attacks.first().bonus.value, 1 + 3 + 2);
        QCOMPARE(sheet.attacks.first().damage(), "1d8+3");
        QCOMPARE(featureNamed(sheet, "Spark").detail, "Charges: 3 a day");
    }

    void aDamagedPackIsRefusedOrGivesASheet()
    {
        Character character = mixedCharacter(Edition::Srd2014, "druid 2, tinker 1");
        character.choose("classes/druid/subclass/subclass", {"moonlit"});
        character.setInventory(Inventory{.items = {{.id = "spark", .attuned = true}}});
        test::fuzz({readFile(packPath(), maxRulesFileBytes)}, 600, [&character](const QByteArray &bytes) {
            const RulePack pack = parseHomebrew(parseJsonObject(bytes, "fuzz"), "fuzz");
            const Sheet sheet = deriveSheet(character, rulesFor(character, QLocale::c(), {pack}));
            QVERIFY(std::ranges::all_of(sheet.resources, [](const Resource &pool) { return pool.maximum > 0; }));
        });
    }

    void aBackgroundOfOnesOwnAsksWhatTheRulesAllow()
    {
        const auto asked = [](Edition edition) {
            Character character = madeCharacter(edition, "fighter", 1);
            character.setBackground(ownBackgroundId);
            QStringList questions;
            for (const Choice &choice : sheetOf(character).choices) {
                if (choice.key.startsWith("backgrounds/")) {
                    questions.append(choice.title + ' ' + QString::number(choice.count));
                }
            }
            return questions;
        };
        QCOMPARE(asked(Edition::Srd2014), QStringList({"Skills 2", "Tools or languages 2"}));
        QCOMPARE(asked(Edition::Srd2024), QStringList({"Ability increases 3", "Feats 1", "Skills 2", "Tools 1"}));
    }

    void everyClassSpeciesAndBackgroundIntroducesItself()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            for (const Entry *entry :
                 rules.all(EntryKind::Class) + rules.all(EntryKind::Species) + rules.all(EntryKind::Background)) {
                QVERIFY2(!entry->card.goodAt.isEmpty() && entry->card.difficulty != Difficulty::Unrated,
                         qPrintable(entry->id));
            }
            QCOMPARE(rules.find(EntryKind::Class, "monk")->card.scores, QList({Ability::Dexterity, Ability::Wisdom}));
        }
    }
};

GAMENIGHT_TEST(TableFactsTest)

} // namespace gamenight::character

#include "table_facts_test.moc"
