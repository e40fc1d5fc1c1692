#include "character/model/made_character.h"

#include "character/model/quick_build.h"
#include "character/model/quick_gear.h"
#include "character/model/schema/mechanics.h"

namespace gamenight::character {

class QuickBuildTest : public QObject
{
    Q_OBJECT

#ifdef NDEBUG
    static constexpr bool isOptimised = true;
#else
    static constexpr bool isOptimised = false;
#endif

    /// Open choices, and armour worn without training.
    static QString faultsOf(const Sheet &sheet)
    {
        QStringList faults = sheet.warnings.filter("without training");
        std::ranges::transform(sheet.openChoices(), std::back_inserter(faults), &Choice::key);
        return faults.join(", ");
    }

    static Character rolledWith(const Rules &rules, const QString &classId, int level, Random &random)
    {
        Character character = Character::roll(random);
        character.setEdition(rules.edition());
        character.setClass(classId);
        character.setLevel(level);
        return character;
    }

    static void addEveryClass()
    {
        QTest::addColumn<Edition>("edition");
        QTest::addColumn<QString>("classId");
        for (const Edition edition : allEditions) {
            QCOMPARE(Rules::builtIn(edition, QLocale::c()).all(EntryKind::Class).size(), 12);
            for (const Entry *entry : Rules::builtIn(edition, QLocale::c()).all(EntryKind::Class)) {
                QTest::newRow(qPrintable(editionId(edition) + " " + entry->id)) << edition << entry->id;
            }
        }
    }

    /// Any picks that the sheet accepts, sensible or not.
    static void pickAtRandom(Character &character, const Rules &rules, Random &random)
    {
        QList<Choice> open = deriveSheet(character, rules).openChoices();
        if (open.isEmpty()) {
            return;
        }
        Choice choice = random.pick(open);
        random.shuffle(choice.options);
        for (const ChoiceOption &option : std::as_const(choice.options)) {
            if (choice.accepts(option.id)) {
                choice.picks.append(option.id);
            }
        }
        character.choose(choice.key, choice.picks);
    }

    /// A pick that a new background or subclass gives anyway is not lost, and neither is what was chosen for it.
    static QStringList lostPicks(const Sheet &before, const Sheet &after)
    {
        QStringList lost;
        QStringList given;
        for (const Choice &choice : before.choices) {
            const Choice *now = after.choice(choice.key);
            for (const QString &pick : choice.picks) {
                const QString path = choice.key + "/" + pick;
                const ChoiceOption *option = now != nullptr ? now->option(pick) : nullptr;
                if (option != nullptr && option->obstacle == "You already have this") {
                    given.append(path);
                } else if (option == nullptr || !now->picks.contains(pick)) {
                    lost.append(path);
                }
            }
        }
        lost.removeIf([&given](const QString &path) {
            return std::ranges::any_of(given, [&path](const QString &start) { return path.startsWith(start); });
        });
        return lost;
    }

private slots:
    void startingGearJoinsWhatWasHeldBeforeIt()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            Random random(1);
            Character character(Scores::standardArray());
            character.setEdition(edition);
            Inventory held;
            held.add({.name = "Pebble"});
            held.setCoins(Coin::Gold, 3);
            character.setInventory(held);
            quickBuild(character, rules, random);

            Character unedited = character;
            unedited.setInventory(std::nullopt);
            const Inventory starting = sheetOf(unedited).inventory;
            QVERIFY(starting.items.size() > 3);
            QList<Possession> expected = held.items + starting.items;
            for (int serial = 0; Possession & possession : expected) {
                possession.serial = ++serial;
            }
            QCOMPARE(sheetOf(character).inventory.items, expected);
            QCOMPARE(sheetOf(character).inventory.coins(Coin::Gold), starting.coins(Coin::Gold) + 3);
            QCOMPARE(faultsOf(sheetOf(character)), "");

            // Gear that was given and then dropped does not come back.
            character.setInventory(held);
            quickBuild(character, rules, random);
            QCOMPARE(sheetOf(character).inventory, held);
        }
    }

    void startingArmourDoesNotReplaceWhatIsWorn()
    {
        Random random(1);
        Character character = madeCharacter(Edition::Srd2024, "paladin", 1, {15, 10, 13, 8, 12, 14});
        const Possession worn{.id = "breastplate", .equipped = true, .serial = 1};
        character.setInventory(Inventory{.items = {worn}});
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        const QList<Possession> items = sheetOf(character).inventory.items;
        QVERIFY(items.contains(worn));
        QCOMPARE(lineWithId(items, "chain-mail").id, "chain-mail");
        QVERIFY(!lineWithId(items, "chain-mail").equipped);
    }

    void leavesNoOpenChoiceForAnyClassSpeciesAndLevel_data() { addEveryClass(); }

    void leavesNoOpenChoiceForAnyClassSpeciesAndLevel()
    {
        QFETCH(Edition, edition);
        QFETCH(QString, classId);
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        const QList<const Entry *> &species = rules.all(EntryKind::Species);
        QCOMPARE(species.size(), 9);
        // Otherwise a sample, in which each species still meets each class.
        const qsizetype stride = isOptimised ? 1 : 19;
        Random random(5);
        for (qsizetype pair = 0; pair < maxLevel * species.size(); pair += stride) {
            const auto level = static_cast<int>(maxLevel - pair / species.size());
            const qsizetype index = pair % species.size();
            Character character = rolledWith(rules, classId, level, random);
            character.setSpecies(species[index]->id);
            quickBuild(character, rules, random);
            const QString faults = faultsOf(deriveSheet(character, rules));
            QVERIFY2(faults.isEmpty(), qPrintable(QString("%1 %2: %3").arg(species[index]->id).arg(level).arg(faults)));
        }
    }

    void leavesNoOpenChoiceForAnyPairOfClasses_data() { addEveryClass(); }

    void leavesNoOpenChoiceForAnyPairOfClasses()
    {
        QFETCH(Edition, edition);
        QFETCH(QString, classId);
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        Random random(qHash(classId, 0));
        QList<const Entry *> others = rules.all(EntryKind::Class);
        others.removeIf([&classId](const Entry *entry) { return entry->id == classId; });
        random.shuffle(others);
        for (const Entry *other : isOptimised ? others : others.first(2)) {
            const int first = random.between(1, maxLevel - 1);
            const QString career =
                QString("%1 %2, %3 %4").arg(classId).arg(first).arg(other->id).arg(random.between(1, maxLevel - first));
            Character character = mixedCharacter(edition, career);
            character.setScores(Scores::rolled(random));
            quickBuild(character, rules, random);
            const QString faults = faultsOf(deriveSheet(character, rules));
            QVERIFY2(faults.isEmpty(), qPrintable(career + ": " + faults));
        }
    }

    void givesEachOfTwoClassesTheScoreThatItNeeds()
    {
        Random random(3);
        Character character = mixedCharacter(Edition::Srd2024, "paladin 3, wizard 2");
        character.setScores(Scores::standardArray());
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        QCOMPARE(character.scores().value(Ability::Strength), 15);
        QCOMPARE(character.scores().value(Ability::Intelligence), 14);
        QCOMPARE(character.scores().value(Ability::Charisma), 13);
    }

    void raisesAScoreToWhatMixingNeedsFirst()
    {
        for (const Edition edition : allEditions) {
            Random random(2);
            Character character = mixedCharacter(edition, "paladin 6, warlock 2", {16, 10, 12, 8, 10, 10});
            quickBuild(character, rulesFor(character, QLocale::c()), random);
            QCOMPARE_GE(character.score(Ability::Charisma), 13);
        }
    }

    void wastesNoSpellOnArmourThatItHasAlready()
    {
        for (const Edition edition : allEditions) {
            Random random(3);
            for (const auto &[career, wanted] :
                 {std::pair("sorcerer 6", false), {"warlock 12", false}, {"wizard 3", true}}) {
                Character character = mixedCharacter(edition, career);
                quickBuild(character, rulesFor(character, QLocale::c()), random);
                const auto isMageArmor = [](const SpellLine &line) { return line.spell.id == "mage-armor"; };
                QVERIFY2(std::ranges::any_of(sheetOf(character).spells, isMageArmor) == wanted, career);
            }
        }
    }

    void leavesLeatherOffOverArmorOfShadows()
    {
        Random random(3);
        Character character = madeCharacter(Edition::Srd2014, "warlock", 2, {8, 14, 14, 10, 10, 15});
        character.setSpecies("tiefling");
        character.choose("classes/warlock/eldritch-invocations/option", {"armor-of-shadows"});
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        QCOMPARE(sheetOf(character).armorClass.value, 13 + 2);
    }

    void buysWhatItsLevelCanAfford_data()
    {
        QTest::addColumn<QString>("suit");
        QTest::newRow("paladin 4") << "chain-mail";
        QTest::newRow("paladin 5") << "splint-armor";
        QTest::newRow("paladin 12") << "plate-armor";
        QTest::newRow("rogue 12") << "studded-leather-armor";
        QTest::newRow("monk 12") << "";
        QTest::newRow("wizard 12") << "";
    }

    void buysWhatItsLevelCanAfford()
    {
        Random random(3);
        Character character = mixedCharacter(Edition::Srd2024, QTest::currentDataTag());
        character.setScores(Scores::standardArray());
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        const Sheet sheet = sheetOf(character);
        QStringList worn;
        for (const Possession &possession : sheet.inventory.items) {
            worn += possession.equipped && possession.id != "shield" ? QStringList(possession.id) : QStringList();
        }
        QTEST(worn.join(' '), "suit");
        QCOMPARE(sheet.inventory.coins(Coin::Gold) > 3000, character.level() == 12);
        QVERIFY(std::ranges::all_of(sheet.items, &QString::isEmpty, &ItemLine::rarity));
    }

    void oneMoreLevelBringsNoFortune()
    {
        Random random(3);
        Character character = mixedCharacter(Edition::Srd2024, "paladin 4");
        const Rules rules = rulesFor(character, QLocale::c());
        quickBuild(character, rules, random);
        const Inventory before = sheetOf(character).inventory;
        character.addLevel("paladin");
        quickBuild(character, rules, random);
        QCOMPARE(sheetOf(character).inventory, before);
    }

    void givesMagicItemsWhenAsked()
    {
        Random random(3);
        Character character = mixedCharacter(Edition::Srd2024, "barbarian 11");
        const Rules rules = rulesFor(character, QLocale::c());
        quickBuild(character, rules, random);
        quickMagicItems(character, rules, random);
        const Sheet sheet = deriveSheet(character, rules);
        QMap<QString, int> counts;
        for (const ItemLine &line : sheet.items) {
            counts[line.rarity] += line.quantity;
            QCOMPARE(line.attuned, line.needsAttunement);
        }
        counts.remove({});
        QCOMPARE(counts, (QMap<QString, int>{{"Common", 2}, {"Uncommon", 3}, {"Rare", 1}}));
        QCOMPARE(sheet.attacks.first().id, "greataxe+2");
    }

    void variesTheBackground()
    {
        for (const Edition edition : allEditions) {
            Random random(3);
            QSet<QString> backgrounds;
            for (int round = 0; round < 12; ++round) {
                Character character = madeCharacter(edition, "warlock", 1);
                quickChoose(character, choiceKey::background, Rules::builtIn(edition, QLocale::c()), random);
                backgrounds.insert(character.backgroundId());
            }
            QCOMPARE(backgrounds.size(), 3);
        }
    }

    void keepsWhateverWasChosen_data() { addEveryClass(); }

    void keepsWhateverWasChosen()
    {
        QFETCH(Edition, edition);
        QFETCH(QString, classId);
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        Random random(6);
        for (int round = 0; round < (isOptimised ? 20 : 1); ++round) {
            Character character = rolledWith(rules, classId, random.between(1, maxLevel), random);
            character.setScores(character.scores().withMethod(ScoreMethod::RolledInOrder, random));
            character.details().name = "Mine";
            for (int picks = random.between(3, 14); picks > 0; --picks) {
                pickAtRandom(character, rules, random);
            }
            const Sheet before = deriveSheet(character, rules);
            const Scores scores = character.scores();
            quickBuild(character, rules, random);
            const Sheet after = deriveSheet(character, rules);
            QCOMPARE(faultsOf(after), "");
            QCOMPARE(character.scores(), scores);
            QCOMPARE(character.details().name, "Mine");
            QCOMPARE(lostPicks(before, after).join(", "), "");
            const Character complete = character;
            quickBuild(character, rules, random);
            QVERIFY(character == complete);
        }
    }

    void showsTheFinalScoresThatWereAskedFor_data()
    {
        QTest::addColumn<Edition>("edition");
        QTest::addColumn<QString>("classId");
        QTest::newRow("a cap of 24") << Edition::Srd2014 << "barbarian";
        QTest::newRow("spells that rest on a score") << Edition::Srd2014 << "cleric";
        QTest::newRow("the most increases") << Edition::Srd2024 << "fighter";
    }

    void showsTheFinalScoresThatWereAskedFor()
    {
        QFETCH(Edition, edition);
        QFETCH(QString, classId);
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        Random random(7);
        for (const auto &[level, scores] :
             {std::pair(1, std::array{15, 14, 13, 12, 10, 8}), std::pair(12, std::array{3, 19, 1, 20, 3, 18}),
              std::pair(20, std::array{20, 20, 20, 20, 20, 30})}) {
            Character character = rolledWith(rules, classId, level, random);
            quickBuildWithFinalScores(character, {scores}, rules, random);
            const Sheet sheet = deriveSheet(character, rules);
            QCOMPARE(faultsOf(sheet), "");
            for (const Ability ability : allAbilities) {
                QCOMPARE(sheet.abilities[ability].score.value, scores.at(static_cast<std::size_t>(ability)));
            }
            QVERIFY(level > 1 || character.overrides().isEmpty());
        }
    }

    void putsTheBestScoresWhereTheClassNeedsThem()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2024, QLocale::c());
        Random random(8);
        for (const Scores &scores : {Scores::standardArray(), Scores::pointBuy()}) {
            Character character(scores);
            character.setClass("wizard");
            quickBuild(character, rules, random);
            QCOMPARE(character.scores().value(Ability::Intelligence), 15);
            QCOMPARE(character.scores().value(Ability::Strength), 8);
            QCOMPARE_GE(character.score(Ability::Intelligence), 16);
            QVERIFY(!character.details().name.isEmpty());
        }
    }

    void aNewLevelMovesNoScoreButANewRollDoes()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2024, QLocale::c());
        Random random(8);
        Character character = rolledWith(rules, "wizard", 1, random);
        quickBuild(character, rules, random);
        character.setScores(Scores::standardArray());
        Character veteran = character;
        veteran.setLevel(4);
        quickBuild(veteran, rules, random);
        QCOMPARE(veteran.scores(), Scores::standardArray());
        quickBuild(character, rules, random);
        QCOMPARE(character.scores().value(Ability::Intelligence), 15);
    }

    void raisesTheMainAbilityFirst_data() { addEveryClass(); }

    void raisesTheMainAbilityFirst()
    {
        QFETCH(Edition, edition);
        QFETCH(QString, classId);
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        Random random(8);
        Character character = madeCharacter(edition, classId, 12);
        character.setScores(Scores::standardArray());
        quickBuild(character, rules, random);
        QCOMPARE(character.score(rules.find(EntryKind::Class, classId)->mechanics->advice.abilities.first()), 20);
    }

    void aNimbleFighterTakesUpTheBow()
    {
        Random random(8);
        Character character = madeCharacter(Edition::Srd2024, "fighter", 4, {8, 15, 14, 10, 12, 10});
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        QCOMPARE(character.score(Ability::Dexterity), 18);
        QCOMPARE(lineWithId(sheetOf(character).attacks, "longbow").bonus.value, 4 + 2 + 2);
    }

    void takesCoinForAKitThatWouldDoubleItsGear_data()
    {
        QTest::addColumn<QString>("background");
        QTest::addColumn<int>("gold");
        QTest::newRow("wizard") << "sage" << 5 + 50;
        QTest::newRow("rogue") << "criminal" << 8 + 50;
        QTest::newRow("cleric") << "acolyte" << 7 + 50;
        QTest::newRow("monk") << "criminal" << 11 + 16;
        QTest::newRow("barbarian") << "soldier" << 15 + 14;
    }

    void takesCoinForAKitThatWouldDoubleItsGear()
    {
        QFETCH(QString, background);
        Random random(8);
        Character character = madeCharacter(Edition::Srd2024, QTest::currentDataTag(), 1);
        character.setBackground(background);
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        QTEST(sheetOf(character).inventory.coins(Coin::Gold), "gold");
    }

    void learnsSpellsAsTheLevelsCame()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2014, QLocale::c());
        Random random(9);
        Character character = rolledWith(rules, "wizard", 9, random);
        quickBuild(character, rules, random);
        QList<int> perLevel(6);
        for (const SpellLine &line : deriveSheet(character, rules).spells) {
            perLevel[line.spell.level] += line.spell.level > 0 ? 1 : 0;
        }
        QCOMPARE(perLevel, QList({0, 8, 4, 4, 4, 2}));
    }

    void answersOneChoiceOnRequest()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2024, QLocale::c());
        Random random(10);
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1);
        quickChoose(character, "classes/fighter/skills", rules, random);
        QCOMPARE(character.choices().keys(), QStringList{"classes/fighter/skills"});
        QCOMPARE(character.picks("classes/fighter/skills").size(), 2);
    }

    void aPartyCoversEveryRole()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2024, QLocale::c());
        Random random(11);
        QSet<QString> roles;
        QSet<QString> names;
        for (const Character &member : quickParty(4, 5, rules, random)) {
            QCOMPARE(member.level(), 5);
            QCOMPARE(faultsOf(deriveSheet(member, rules)), "");
            roles.insert(rules.find(EntryKind::Class, member.classId())->mechanics->advice.role);
            names.insert(member.details().name);
        }
        QCOMPARE(roles.size(), 4);
        QCOMPARE(names.size(), 4);
    }
};

GAMENIGHT_TEST(QuickBuildTest)

} // namespace gamenight::character

#include "quick_build_test.moc"
