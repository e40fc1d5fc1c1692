#include "character/model/made_character.h"
#include "character/report/wording.h"

#include "character/model/edits.h"

namespace gamenight::character {

class DerivedSheetTest : public QObject
{
    Q_OBJECT

    static void wear(Character &character, const QStringList &ids)
    {
        wearOnly(character, rulesFor(character, QLocale::c()), ids);
    }

    static void carry(Character &character, const QStringList &ids)
    {
        Inventory inventory = sheetOf(character).inventory;
        for (const QString &id : ids) {
            inventory.add({.id = id});
        }
        character.setInventory(inventory);
    }

    static QString attackText(const Character &character, const QString &id)
    {
        const AttackLine line = lineWithId(sheetOf(character).attacks, id);
        return signedText(line.bonus.value) + " " + line.damage();
    }

private slots:
    void twoUnarmouredFormulasDoNotStack()
    {
        Character character = madeCharacter(Edition::Srd2014, "barbarian", 1, {10, 14, 16, 10, 18, 10});
        QCOMPARE(sheetOf(character).armorClass.value, 10 + 2 + 3);
        character.setHomebrew(quotedJson("{'version': 1, 'feats': [{'name': 'Calm', 'effects': [{'base': 'ac', "
                                         "'value': '10+dex+wis', 'if': '!armor'}]}]}"));
        character.choose(choiceKey::extraFeats, {"calm"});
        QCOMPARE(sheetOf(character).armorClass.value, 10 + 2 + 4);
    }

    void armourClass_data()
    {
        QTest::addColumn<int>("year");
        QTest::addColumn<QString>("classId");
        QTest::addColumn<int>("dexterity");
        QTest::addColumn<QStringList>("worn");
        QTest::addColumn<int>("expected");
        const auto row = [](const char *name, int year, const char *id, int dexterity, const QStringList &worn,
                            int ac) { QTest::newRow(name) << year << id << dexterity << worn << ac; };
        row("heavy armour ignores a dexterity penalty", 2014, "fighter", 6, {"chain-mail"}, 16);
        row("heavy armour ignores a dexterity bonus", 2024, "fighter", 18, {"plate-armor", "shield"}, 20);
        row("medium armour caps the bonus", 2024, "fighter", 18, {"scale-mail"}, 16);
        row("medium armour takes a penalty", 2024, "fighter", 6, {"scale-mail"}, 12);
        row("light armour takes all", 2024, "rogue", 20, {"leather-armor"}, 16);
        row("armour counts even where it is worse", 2024, "fighter", 20, {"ring-mail"}, 14);
        row("a barbarian may carry a shield", 2024, "barbarian", 14, {"shield"}, 10 + 2 + 3 + 2);
        row("a barbarian in armour loses constitution", 2024, "barbarian", 14, {"leather-armor"}, 13);
        row("a monk with a shield loses wisdom", 2014, "monk", 14, {"shield"}, 14);
        row("an untrained shield gives nothing in 2024", 2024, "wizard", 14, {"shield"}, 12);
        row("a draconic sorcerer needs the subclass", 2014, "sorcerer", 14, {}, 12);
    }

    void armourClass()
    {
        QFETCH(int, year);
        QFETCH(QString, classId);
        QFETCH(int, dexterity);
        QFETCH(QStringList, worn);
        Character character =
            madeCharacter(*editionFromId(QString::number(year)), classId, 1, {15, dexterity, 16, 10, 18, 10});
        wear(character, worn);
        QTEST(sheetOf(character).armorClass.value, "expected");
    }

    void oneSuitAndOneShieldAreWorn()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1);
        QVERIFY(refusalOf([&] { wear(character, {"plate-armor", "shield", "hide-armor"}); }).contains("one too many"));
        QVERIFY(!character.inventory());
    }

    void aConstitutionRiseCountsOnceForEveryLevel()
    {
        Character character = madeCharacter(Edition::Srd2014, "fighter", 3, {15, 10, 14, 10, 10, 10});
        QCOMPARE(character.hitPoints(), 28);
        character.setLevel(4);
        const QString key = "classes/fighter/ability-score-improvement@4/feat";
        character.choose(key, {"ability-score-improvement"});
        character.choose(key + "/ability-score-improvement/ability", {"constitution", "constitution"});
        QCOMPARE(character.score(Ability::Constitution), 16);
        QCOMPARE(character.hitPoints(), 40);
        character.setLevel(3);
        QCOMPARE(character.hitPoints(), 28);
    }

    void levellingUpKeepsEarlierRolls()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 3);
        character.setHitPointRoll(2, 1);
        character.setHitPointRoll(3, 9);
        QCOMPARE(character.hitPoints(), 10 + 1 + 9);
        character.setLevel(4);
        QCOMPARE(character.hitPoints(), 20 + 6);
        Random random(3);
        rollHitPoints(character, rulesFor(character, QLocale::c()), random);
        QCOMPARE(character.hitPoints(), 20 + character.classes().first().hitPointRolls.value(4));
        fixHitPoints(character);
        QCOMPARE(character.hitPoints(), 10 + 3 * 6);
    }

    void aLevelGivesAtLeastOneHitPoint()
    {
        Character character = madeCharacter(Edition::Srd2024, "wizard", 4, {10, 10, 3, 10, 10, 10});
        character.setHitPointRoll(2, 1);
        character.setHitPointRoll(3, 6);
        QCOMPARE(character.hitPoints(), 2 + 1 + 2 + 1);
    }

    void armourTooHeavySlowsAllButADwarf()
    {
        Character character = madeCharacter(Edition::Srd2014, "fighter", 1, {12, 10, 10, 10, 10, 10});
        wear(character, {"chain-mail"});
        QCOMPARE(sheetOf(character).speed.value, 20);
        character.setSpecies("hill-dwarf");
        QCOMPARE(sheetOf(character).speed.value, 25);
    }

    void halfProficiencyFollowsTheEdition()
    {
        const Sheet old = sheetOf(madeCharacter(Edition::Srd2014, "bard", 5));
        QCOMPARE(old.initiative.value, 1);
        QCOMPARE(old.passivePerception.value, 11);
        QCOMPARE(old.skill("arcana")->training, Training::Half);
        const Sheet current = sheetOf(madeCharacter(Edition::Srd2024, "bard", 5));
        QCOMPARE(current.initiative.value, 0);
        QCOMPARE(current.skill("arcana")->bonus.value, 1);
    }

    void expertiseNeedsProficiency()
    {
        Character character = madeCharacter(Edition::Srd2024, "rogue", 1, {10, 16, 10, 10, 10, 10});
        character.choose("classes/rogue/expertise@1/expertise", {"skill.stealth"});
        QCOMPARE(sheetOf(character).skill("stealth")->bonus.value, 3);
        character.choose("classes/rogue/skills", {"skill.stealth"});
        QCOMPARE(sheetOf(character).skill("stealth")->bonus.value, 3 + 2 * 2);
    }

    void anAuraRaisesEverySave()
    {
        const Sheet sheet = sheetOf(madeCharacter(Edition::Srd2024, "paladin", 6, {10, 8, 10, 10, 12, 16}));
        QCOMPARE(sheet.abilities[Ability::Dexterity].save.value, -1 + 3);
        QCOMPARE(sheet.abilities[Ability::Wisdom].save.value, 1 + 3 + 3);
    }

    void weaponsUseTheRightAbilityAndStyle()
    {
        Character character = madeCharacter(Edition::Srd2014, "fighter", 1, {14, 18, 10, 10, 10, 10});
        carry(character, {"longsword", "rapier", "longbow", "javelin", "greatsword"});
        QCOMPARE(attackText(character, "rapier"), "+6 1d8+4");
        QCOMPARE(attackText(character, "javelin"), "+4 1d6+2");
        QCOMPARE(attackText(character, "unarmed-strike"), "+4 3");
        character.choose("classes/fighter/fighting-style/option", {"archery"});
        QCOMPARE(attackText(character, "longbow"), "+8 1d8+4");
        QCOMPARE(attackText(character, "javelin"), "+4 1d6+2");
        character.choose("classes/fighter/fighting-style/option", {"dueling"});
        QCOMPARE(attackText(character, "longsword"), "+4 1d8+4");
        QCOMPARE(attackText(character, "greatsword"), "+4 2d6+2");
        QVERIFY(lineWithId(sheetOf(character).attacks, "longsword").notes.contains("1d10+2 with two hands"));
        character.setClass("wizard");
        QCOMPARE(attackText(character, "longsword"), "+2 1d8+2");
    }

    void martialArtsNeedBareSkin()
    {
        Character character = madeCharacter(Edition::Srd2024, "monk", 5, {10, 16, 10, 10, 10, 10});
        carry(character, {"dagger"});
        QCOMPARE(attackText(character, "dagger"), "+6 1d8+3");
        QCOMPARE(attackText(character, "unarmed-strike"), "+6 1d8+3");
        QCOMPARE(sheetOf(character).speed.value, 40);
        wear(character, {"leather-armor"});
        QCOMPARE(attackText(character, "unarmed-strike"), "+3 1");
        QCOMPARE(sheetOf(character).speed.value, 30);
    }

    void aPactBindsOneWeapon()
    {
        Character character = madeCharacter(Edition::Srd2024, "warlock", 1, {8, 12, 10, 10, 10, 16});
        carry(character, {"dagger", "longsword"});
        const QString key = "classes/warlock/eldritch-invocations/option";
        character.choose(key, {"pact-of-the-blade"});
        const Choice weapon = *sheetOf(character).choice(key + "/pact-of-the-blade/weapon");
        QVERIFY(weapon.isOpen() && !weapon.accepts("longbow"));
        QCOMPARE(weapon.title, "Pact of the Blade");
        character.choose(weapon.key, {"glaive"});
        QCOMPARE(attackText(character, "glaive"), "+5 1d10+3");
        QVERIFY(lineWithId(sheetOf(character).attacks, "glaive").notes.contains("Pact of the Blade"));
        QCOMPARE(attackText(character, "dagger"), "+3 1d4+1");
        QCOMPARE(attackText(character, "longsword"), "-1 1d8-1");
    }

    void lifedrinkerFeedsOnlyThePactWeapon()
    {
        Character character = madeCharacter(Edition::Srd2014, "warlock", 12, {14, 10, 10, 10, 10, 16});
        carry(character, {"mace", "longsword"});
        character.choose("classes/warlock/pact-boon/option", {"pact-of-the-blade"});
        character.choose("classes/warlock/pact-boon/option/pact-of-the-blade/weapon", {"longsword"});
        character.choose("classes/warlock/eldritch-invocations/option", {"lifedrinker"});
        QCOMPARE(attackText(character, "longsword"), "+6 1d8+5");
        QCOMPARE(attackText(character, "mace"), "+6 1d6+2");
    }

    void shillelaghAddsALineForAClubOrAStaff()
    {
        for (const auto &[edition, damage] :
             {std::pair(Edition::Srd2014, "+7 1d8+3"), std::pair(Edition::Srd2024, "+7 1d12+3")}) {
            Character character = madeCharacter(edition, "druid", 11, {8, 10, 10, 10, 16, 10});
            carry(character, {"club", "sickle"});
            QCOMPARE(sheetOf(character).attacks.size(), 3);
            character.choose("classes/druid/spellcasting/cantrips", {"shillelagh"});
            QCOMPARE(sheetOf(character).attacks.size(), 4);
            QCOMPARE(attackText(character, "spell.shillelagh.club"), damage);
            QCOMPARE(attackText(character, "club"), "+3 1d4-1");
        }
    }

    void trueStrikeAddsALineForEachTrainedWeaponIn2024()
    {
        Character character = madeCharacter(Edition::Srd2024, "wizard", 5, {10, 18, 10, 16, 10, 10});
        carry(character, {"light-crossbow", "longbow"});
        character.choose("classes/wizard/spellcasting/cantrips", {"true-strike"});
        QCOMPARE(sheetOf(character).attacks.size(), 4);
        QCOMPARE(attackText(character, "spell.true-strike.light-crossbow"), "+6 1d8+3");
        const AttackLine line = lineWithId(sheetOf(character).attacks, "spell.true-strike.light-crossbow");
        QCOMPARE(line.name, "True Strike (Light Crossbow)");
        QVERIFY(line.notes.startsWith("+1d6 Radiant"));
        character.setEdition(Edition::Srd2014);
        QCOMPARE(sheetOf(character).attacks.size(), 3);
    }

    void anInvocationWaitsForItsPrerequisite()
    {
        Character character = madeCharacter(Edition::Srd2014, "warlock", 5, {10, 10, 10, 10, 10, 16});
        const QString key = "classes/warlock/eldritch-invocations/option";
        character.choose(key, {"agonizing-blast"});
        QCOMPARE(sheetOf(character).choice(key)->option("agonizing-blast")->obstacle, "Needs Eldritch Blast");
        character.choose("classes/warlock/spellcasting/cantrips", {"eldritch-blast"});
        QCOMPARE(attackText(character, "spell.eldritch-blast"), "+6 1d10+3");
    }

    void aHeavyWeaponIsUnwieldyAsTheEditionSays()
    {
        const auto isUnwieldy = [](Edition edition, const QString &species, int strength) {
            Character character = madeCharacter(edition, "fighter", 1, {strength, 10, 10, 10, 10, 10});
            character.setSpecies(species);
            carry(character, {"greatsword"});
            return lineWithId(sheetOf(character).attacks, "greatsword").notes.contains("Disadvantage");
        };
        QVERIFY(isUnwieldy(Edition::Srd2014, "rock-gnome", 16));
        QVERIFY(!isUnwieldy(Edition::Srd2014, "tiefling", 8));
        QVERIFY(isUnwieldy(Edition::Srd2024, "orc", 12));
        QVERIFY(!isUnwieldy(Edition::Srd2024, "gnome", 13));
    }

    void anInvocationStretchesItsCantrip()
    {
        for (const auto &[edition, range] :
             {std::pair(Edition::Srd2014, 300), std::pair(Edition::Srd2024, 120 + 2 * 30)}) {
            Character character = madeCharacter(edition, "warlock", 2);
            const QString key = "classes/warlock/eldritch-invocations/option";
            character.choose("classes/warlock/spellcasting/cantrips", {"eldritch-blast"});
            character.choose(key, {"eldritch-spear"});
            character.choose(key + "/eldritch-spear/spell", {"eldritch-blast"});
            QCOMPARE(lineWithId(sheetOf(character).attacks, "spell.eldritch-blast").notes.simplified(),
                     QString::number(range) + " ft");
        }
    }

    void aClericCantripIsPotentWhereverItWasLearnt()
    {
        Character character = madeCharacter(Edition::Srd2024, "cleric", 7, {10, 10, 10, 10, 16, 10});
        character.setBackground("acolyte");
        character.choose("backgrounds/acolyte/magic-initiate-cleric/cantrips", {"sacred-flame"});
        character.choose("classes/cleric/blessed-strikes/option", {"potent-cleric-spellcasting"});
        QCOMPARE(lineWithId(sheetOf(character).attacks, "spell.sacred-flame").damage(), "2d8+3");
    }

    void aWizardPreparesOnlyFromTheBook()
    {
        Character character = madeCharacter(Edition::Srd2024, "wizard", 1);
        character.choose("classes/wizard/spellcasting/spellbook",
                         {"shield", "fireball", "cure-wounds", "sleep", "sleep"});
        character.choose("classes/wizard/spellcasting/spells", {"sleep", "magic-missile"});
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.spells.size(), 2);
        QCOMPARE(std::pair(sheet.spells[0].spell.id, sheet.spells[0].status),
                 std::pair(u"shield"_s, SpellStatus::InBook));
        QCOMPARE(std::pair(sheet.spells[1].spell.id, sheet.spells[1].status),
                 std::pair(u"sleep"_s, SpellStatus::Prepared));
    }

    void aScoreStopsAtItsCap()
    {
        Character character = madeCharacter(Edition::Srd2014, "barbarian", 20, {19, 10, 10, 10, 10, 10});
        const QString key = "classes/barbarian/ability-score-improvement@4/feat";
        character.choose(key, {"ability-score-improvement"});
        character.choose(key + "/ability-score-improvement/ability", {"strength", "strength"});
        QCOMPARE(character.score(Ability::Strength), 24);
        QCOMPARE(sheetOf(character).choice(key + "/ability-score-improvement/ability")->remaining(), 1);
    }

    void increasesOfSeveralLevelsAreAddedUp()
    {
        Character character = madeCharacter(Edition::Srd2024, "wizard", 8);
        for (const auto &[level, second] : {std::pair("4", "intelligence"), std::pair("8", "constitution")}) {
            const QString key = QString("classes/wizard/ability-score-improvement@%1/feat").arg(level);
            character.choose(key, {"ability-score-improvement"});
            character.choose(key + "/ability-score-improvement/ability", {"intelligence", second});
        }
        QCOMPARE(featureNamed(sheetOf(character), "Ability Score Improvement").detail,
                 "Constitution +1, Intelligence +3");
    }

    void aSummaryHasItsFiguresInItsSentence()
    {
        const FeatureLine wind = featureNamed(sheetOf(madeCharacter(Edition::Srd2014, "fighter", 3)), "Second Wind");
        QCOMPARE(wind.summary, "Bonus action: regain 1d10+3 hit points.");
        QCOMPARE(wind.detail, "Uses: 1 per short or long rest");

        Character monk = madeCharacter(Edition::Srd2024, "monk", 4);
        const FeatureLine fall = featureNamed(sheetOf(monk), "Slow Fall");
        QCOMPARE(fall.summary, "Reaction: take 20 off the damage of a fall.");
        monk.setOverride(fall.numbers.value(0).number.key, 33);
        QCOMPARE(featureNamed(sheetOf(monk), "Slow Fall").summary, "Reaction: take 33 off the damage of a fall.");
    }

    void anOverrideIsMarkedAndFlowsOn()
    {
        Character character = madeCharacter(Edition::Srd2024, "rogue", 1, {10, 14, 10, 10, 10, 10});
        character.setOverride(sheetOf(character).abilities[Ability::Dexterity].score.key, 20);
        QCOMPARE(sheetOf(character).armorClass.value, 15);
        QVERIFY(!sheetOf(character).armorClass.overridden);
        character.setOverride("ac", 19);
        QCOMPARE(Wording::explanation(sheetOf(character).armorClass, Wording::Unit::Plain),
                 "Base: 10\nDexterity: +5\nTotal: 15\nOverridden: 19");
        character.setOverride("ac", std::nullopt);
        QCOMPARE(sheetOf(character).armorClass.value, 15);
    }

    void startingGearFollowsTheClassUntilItIsEdited()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1, {15, 10, 10, 10, 10, 10});
        character.choose("classes/fighter/gear", {"a"});
        QCOMPARE(sheetOf(character).armorClass.value, 16);
        QCOMPARE(sheetOf(character).inventory.coins(Coin::Gold), 4);
        character.setClass("wizard");
        QVERIFY(sheetOf(character).items.isEmpty());
        character.setClass("fighter");
        carry(character, {"plate-armor", "shield"});
        const auto last = static_cast<int>(sheetOf(character).items.size()) - 1;
        setEquipped(character, rulesFor(character, QLocale::c()), last, true);
        setEquipped(character, rulesFor(character, QLocale::c()), last - 1, true);
        QCOMPARE(sheetOf(character).armorClass.value, 20);
        QVERIFY(!sheetOf(character).items.first().equipped);
        QCOMPARE(sheetOf(character).choice("classes/fighter/gear")->picks, QStringList{"a"});
    }

    void anItemWithoutANameStillHasALine()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1);
        carry(character, {QString()});
        QCOMPARE(sheetOf(character).items.first().name, "Unnamed item");
    }

    void theOtherEditionKeepsWhatItHas()
    {
        Character character = madeCharacter(Edition::Srd2024, "cleric", 3);
        character.setSpecies("dwarf");
        character.setBackground("soldier");
        character.choose("classes/cleric/skills", {"skill.medicine"});
        switchEdition(character, Rules::builtIn(Edition::Srd2014, QLocale::c()));
        QCOMPARE(character.speciesId(), "hill-dwarf");
        QCOMPARE(character.backgroundId(), "");
        QCOMPARE(sheetOf(character).skill("medicine")->training, Training::Proficient);
        switchEdition(character, Rules::builtIn(Edition::Srd2024, QLocale::c()));
        QCOMPARE(character.speciesId(), "dwarf");
    }

    void whatALaterChoiceTookIsNotOfferedAgain()
    {
        Character character = madeCharacter(Edition::Srd2024, "wizard", 1);
        character.setBackground("sage");
        character.choose("backgrounds/sage/magic-initiate-wizard/cantrips", {"light"});
        const Sheet sheet = sheetOf(character);
        QVERIFY(!sheet.choice("classes/wizard/spellcasting/cantrips")->accepts("light"));
        QVERIFY(sheet.choice("classes/wizard/spellcasting/cantrips")->accepts("mage-hand"));
        QVERIFY(!sheet.choice("classes/wizard/skills")->accepts("skill.arcana"));
        character.setLevel(3);
        character.choose("classes/wizard/subclass/subclass", {"evoker"});
        character.choose("classes/wizard/spellcasting/spellbook", {"magic-missile"});
        QVERIFY(!sheetOf(character).choice("subclasses/evoker/evocation-savant/spell")->accepts("magic-missile"));
    }
};

GAMENIGHT_TEST(DerivedSheetTest)

} // namespace gamenight::character

#include "sheet_test.moc"
