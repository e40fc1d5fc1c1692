#include "character/model/made_character.h"

#include "character/model/edits.h"
#include "character/model/level_up.h"
#include "character/model/quick_build.h"

namespace gamenight::character {

class MixedClassesTest : public QObject
{
    Q_OBJECT

    static QString slotsOf(Edition edition, const QString &career)
    {
        QStringList counts;
        for (const Number &count : sheetOf(mixedCharacter(edition, career)).spellSlots) {
            counts += count.value > 0 ? QStringList(QString::number(count.value)) : QStringList();
        }
        return counts.join(' ');
    }

    static QList<int> poolsOf(const Sheet &sheet, const QString &id)
    {
        QList<int> sizes;
        for (const Resource &resource : sheet.resources) {
            sizes += resource.id == id ? QList{resource.maximum} : QList<int>();
        }
        return sizes;
    }

private slots:
    void slotsFollowTheEdition_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("revised");
        QTest::newRow("ranger 4, wizard 3") << "4 3 2" << "4 3 2";
        QTest::newRow("ranger 3, druid 1") << "3" << "4 2";
        QTest::newRow("paladin 5, fighter 1") << "4 2" << "4 2";
        QTest::newRow("paladin 5, warlock 2") << "4 2" << "4 2";
        QTest::newRow("paladin 5, sorcerer 1") << "4 2" << "4 3";
        QTest::newRow("paladin 1, sorcerer 1") << "2" << "3";
        QTest::newRow("paladin 3, ranger 3") << "3" << "4 3";
        QTest::newRow("cleric 10, wizard 10") << "4 3 3 3 3 2 2 1 1" << "4 3 3 3 3 2 2 1 1";
    }

    void slotsFollowTheEdition()
    {
        QTEST(slotsOf(Edition::Srd2014, QTest::currentDataTag()), "first");
        QTEST(slotsOf(Edition::Srd2024, QTest::currentDataTag()), "revised");
    }

    void aClassLearnsOnlyTheSpellsOfItsOwnLevel()
    {
        const Sheet sheet = sheetOf(mixedCharacter(Edition::Srd2024, "cleric 1, wizard 9"));
        const Choice &prepared = *sheet.choice("classes/cleric/spellcasting/spells");
        QCOMPARE(prepared.count, 4);
        QCOMPARE(std::ranges::max(prepared.options, {}, &ChoiceOption::spellLevel).spellLevel, 1);
    }

    void onlyTheFirstLevelTakesTheFullDie()
    {
        const std::array scores{13, 10, 14, 13, 10, 10};
        QCOMPARE(sheetOf(mixedCharacter(Edition::Srd2024, "fighter 1, wizard 1", scores)).hitPoints.value, 18);
        QCOMPARE(sheetOf(mixedCharacter(Edition::Srd2024, "wizard 1, fighter 1", scores)).hitPoints.value, 16);
    }

    void aLaterClassGivesNoSaveHeavyArmourOrGear()
    {
        for (const Edition edition : allEditions) {
            const Sheet sheet = sheetOf(mixedCharacter(edition, "wizard 1, fighter 1, rogue 1"));
            QVERIFY(!sheet.abilities[Ability::Strength].saveProficient);
            QVERIFY(!sheet.abilities[Ability::Dexterity].saveProficient);
            QCOMPARE(sheet.armorTraining, QStringList({"Light armour", "Medium armour", "Shields"}));
            QCOMPARE(sheet.choice("classes/rogue/skills")->count, 1);
            QCOMPARE(sheet.choice("classes/fighter/skills"), nullptr);
            for (const Choice &choice : sheet.choices) {
                QVERIFY(choice.kind != ChoiceKind::Equipment || choice.key.startsWith("classes/wizard"));
            }
        }
    }

    void anUnmetPrerequisiteIsShownAndNotForbidden()
    {
        const std::array scores{8, 13, 10, 10, 10, 13};
        QCOMPARE(sheetOf(mixedCharacter(Edition::Srd2024, "paladin 2", scores)).warnings, QStringList());
        const Sheet sheet = sheetOf(mixedCharacter(Edition::Srd2024, "paladin 2, fighter 1", scores));
        QCOMPARE(sheet.warnings, QStringList("Paladin needs Strength 13 and Charisma 13 to mix with another class."));
        QCOMPARE(sheet.career(), "Paladin 2 / Fighter 1");
    }

    void channelDivinityIsOnePoolIn2014AndTwoIn2024()
    {
        const Sheet first = sheetOf(mixedCharacter(Edition::Srd2014, "paladin 4, cleric 6"));
        QCOMPARE(poolsOf(first, "channel-divinity"), QList{2});
        QCOMPARE(first.resource(featureNamed(first, "Turn Undead").spends.value_or(ResourceKey()))->maximum, 2);
        const Sheet revised = sheetOf(mixedCharacter(Edition::Srd2024, "cleric 2, paladin 3"));
        QCOMPARE(poolsOf(revised, "channel-divinity"), QList({2, 2}));
        QCOMPARE(featureNamed(revised, "Divine Sense").spends,
                 ResourceKey::feature("classes/paladin/channel-divinity"));
        QCOMPARE(featureNamed(revised, "Turn Undead").spends, ResourceKey::feature("classes/cleric/channel-divinity"));
    }

    void anInvocationGoesByTheWarlocksLevelAndAFeatByTheCharacters()
    {
        const Sheet sheet = sheetOf(mixedCharacter(Edition::Srd2024, "warlock 2, bard 14, monk 4"));
        QCOMPARE(sheet.choice("classes/warlock/eldritch-invocations/option")->option("ascendant-step")->obstacle,
                 "Needs level 5");
        QVERIFY(sheet.choice("classes/monk/ability-score-improvement@4/feat")->accepts("boon-of-fate"));
        QVERIFY(!sheet.choice("classes/bard/ability-score-improvement@12/feat")->accepts("boon-of-fate"));
    }

    void levelsKeepTheirOrderAndARollItsClass()
    {
        Character character = mixedCharacter(Edition::Srd2024, "fighter 1");
        character.addLevel("wizard", 6);
        character.addLevel("fighter", 9);
        QCOMPARE(character.classes(), (QList<ClassLevels>{{"fighter", 2, {{3, 9}}}, {"wizard", 1, {{2, 6}}}}));
        character.setClass("rogue");
        QCOMPARE(character.levels(), QStringList({"rogue", "wizard", "rogue"}));
        QCOMPARE(character.hitPointRolls().keys(), QList{2});
        character.setLevel(20);
        const Character full = character;
        QVERIFY_THROWS_EXCEPTION(Error, character.addLevel("bard"));
        QVERIFY(character == full);
    }

    void aLevelUpSaysWhatItBrings()
    {
        const Character before = mixedCharacter(Edition::Srd2024, "rogue 1, fighter 3", {10, 14, 14, 10, 10, 10});
        const Rules rules = rulesFor(before, QLocale::c());
        const QList<LevelOption> options = levelOptions(before, rules);
        QCOMPARE(options.size(), 12);
        QCOMPARE(QStringList({options[0].classId, options[1].classId}), QStringList({"fighter", "rogue"}));
        QCOMPARE(QList({options[0].classLevel, options[0].fixedHitPoints}), QList({4, 6}));
        QCOMPARE(options[2].unmet, QStringList("Barbarian needs Strength 13 to mix with another class."));

        const LevelGain gain = gainBetween(sheetOf(before), sheetOf(levelledUp(before, rules, "rogue", 7)));
        QStringList figures;
        for (const FigureGain &figure : gain.figures) {
            figures.append(QString("%1 %2>%3").arg(figure.name, figure.before, figure.after));
        }
        QCOMPARE(figures, QStringList({"Hit points 34>43", "Proficiency bonus +2>+3", "Hit dice (d8) 1>2"}));
        QCOMPARE(gain.features.size(), 1);
        QCOMPARE(gain.features.first().name, "Cunning Action");
        QCOMPARE(refusalOf([&] { std::ignore = levelledUp(before, rules, "rogue", 9); }), "A d8 cannot show 9.");
    }

    void aClassPutsTheScoresRightUnlessThePlayerHas()
    {
        const Rules &rules = Rules::builtIn(defaultEdition, QLocale::c());
        Character character(Scores::standardArray());
        chooseClass(character, rules, "warlock");
        QCOMPARE(character.scores().value(Ability::Charisma), 15);
        Scores placed = character.scores();
        placed.swap(Ability::Charisma, Ability::Wisdom);
        character.setScores(placed);
        chooseClass(character, rules, "wizard");
        QCOMPARE(character.scores(), placed);
    }

    void answeringTheFirstOpenChoiceNeverUndoesAnEarlierOne()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            Random random(2);
            Character character = mixedCharacter(edition, "bard 4, warlock 2");
            QStringList asked;
            for (QList<Choice> open = sheetOf(character).openChoices(); !open.isEmpty();
                 open = sheetOf(character).openChoices()) {
                QVERIFY2(!asked.contains(open.first().key), qPrintable(open.first().key));
                asked.append(open.first().key);
                quickChoose(character, asked.last(), rules, random);
            }
            QCOMPARE_GT(asked.size(), 12);
        }
    }
};

GAMENIGHT_TEST(MixedClassesTest)

} // namespace gamenight::character

#include "mixed_classes_test.moc"
