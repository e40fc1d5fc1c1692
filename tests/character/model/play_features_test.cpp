#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "character/model/played_character.h"

namespace gamenight::character {

class PlayFeaturesTest : public QObject
{
    Q_OBJECT

private slots:
    void indomitableRollsTheSaveAgain()
    {
        for (const auto &[edition, expected] : {std::pair(Edition::Srd2014, "12"), {Edition::Srd2024, "21"}}) {
            PlayedCharacter fighter(madeCharacter(edition, "fighter", 9));
            fighter.roll(fighter.now().sheet.abilities[Ability::Wisdom].save, {3});
            QCOMPARE(fighter.roll("feature.indomitable", {12}), QString(expected) + " Indomitable: 0 left.");
        }
    }

    void aSecondChanceTakesBackWhatTheFirstRollDecided()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2024, "warlock", 6));
        hero.pick(ChoiceKind::Subclass, {"fiend-patron"});
        hero.character.choose(choiceKey::extraSpells, {"hex"});
        hero.perform("spell.hex");
        hero.play(damaged, Blow{4});
        hero.roll(hero.now().sheet.concentrationSave, {6});
        QCOMPARE(hero.now().concentration(), "");
        hero.roll("feature.dark-ones-own-luck", {4});
        QCOMPARE(hero.now().concentration(), "Hex");

        hero.play(inspired, true);
        hero.play(damaged, Blow{hero.now().hitPoints()});
        hero.roll(hero.now().sheet.deathSave, {1});
        QCOMPARE(hero.now().state.deathFailures, 2);
        hero.roll("held.inspiration", {15});
        QCOMPARE(hero.now().state.deathFailures, 0);
        QCOMPARE(hero.now().state.deathSuccesses, 1);
        QVERIFY(!hero.now().state.inspiration);
    }

    void ofTwoDiceOnlyTheLowerIsRolledAgain_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<int>("face");
        QTest::addColumn<int>("counted");
        QTest::newRow("advantage, worse") << "invisible" << 2 << 9;
        QTest::newRow("advantage, better") << "invisible" << 17 << 17;
        QTest::newRow("disadvantage, worse") << "prone" << 2 << 2;
        QTest::newRow("disadvantage, better") << "prone" << 17 << 9;
    }

    void ofTwoDiceOnlyTheLowerIsRolledAgain()
    {
        QFETCH(QString, condition);
        QFETCH(int, face);
        QFETCH(int, counted);
        PlayedCharacter hero(madeCharacter(Edition::Srd2024, "fighter", 1));
        hero.play(inspired, true);
        hero.play(switched, condition, true);
        hero.roll("attack.unarmed-strike", {9, 4});
        QCOMPARE(hero.roll("held.inspiration", {face}).section(' ', 0, 0).toInt(), counted + 2);
    }

    void inspirationOf2014IsSpentBeforeTheRoll()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2014, "fighter", 1));
        hero.play(inspired, true);
        hero.perform("held.inspiration");
        QCOMPARE(hero.roll(hero.now().sheet.initiative, {3, 15}), "15");
        QVERIFY(hero.now().state == PlayState());
    }

    void diceAreAddedToTheLastTotal()
    {
        PlayedCharacter fighter(madeCharacter(Edition::Srd2024, "fighter", 2));
        fighter.play(givenBardicDie, 8);
        fighter.roll(fighter.now().sheet.abilities[Ability::Wisdom].check, {6});
        QCOMPARE(fighter.roll("held.bardic-die", {3}), "9");
        QCOMPARE(fighter.roll("feature.tactical-mind", {2}), "11 Second Wind: 1 left.");
        fighter.perform("feature.tactical-mind", "Still failed");
        QVERIFY(fighter.now().state == PlayState());
    }

    void aStrokeOfLuckIsACriticalHitOnlyIn2024()
    {
        for (const Edition edition : {Edition::Srd2014, Edition::Srd2024}) {
            PlayedCharacter rogue(madeCharacter(edition, "rogue", 20));
            rogue.roll("attack.unarmed-strike", {1});
            const bool old = edition == Edition::Srd2014;
            rogue.roll("feature.stroke-of-luck", old ? QList<int>() : QList{5});
            QCOMPARE(rogue.last->request.naturalOf(rogue.last->roll),
                     old ? dice::Natural::Ordinary : dice::Natural::CriticalHit);
        }
    }

    void aTypeOfDamageMeetsItsResistance()
    {
        PlayedCharacter monk(madeCharacter(Edition::Srd2014, "monk", 10));
        monk.character.setSpecies("tiefling");
        const auto take = [&monk](const QString &words) {
            return monk.play(damaged, Blow{9, false, false, damageTypeNamed(monk.now().rules, words)});
        };
        QCOMPARE(take("Fire damage"), "9 damage, halved to 4.");
        QCOMPARE(take("slash"), "9 damage.");
        QCOMPARE(take("poison"), "This character is immune to that: Poison.");
        QCOMPARE(monk.now().state.damage, 13);
        QVERIFY(refusalOf([&] { take("fire cold"); }).contains("must name one type"));
        QCOMPARE(damageTypeNamed(Rules::builtIn(Edition::Srd2024, QLocale(QLocale::French)), "dégâts de feu"), "fire");
    }

    void aReactionSoftensOneBlow()
    {
        PlayedCharacter hero(mixedCharacter(Edition::Srd2014, "rogue 5, monk 3"));
        hero.perform("feature.uncanny-dodge");
        QCOMPARE(hero.play(damaged, Blow{9}), "9 damage, halved to 4.");
        hero.roll("feature.deflect-missiles", {2});
        QCOMPARE(hero.play(damaged, Blow{9}), "A reaction takes 6 off. 3 damage.");
        QCOMPARE(hero.play(damaged, Blow{9}), "9 damage.");
    }

    void aBrutalStrikeGivesUpItsAdvantage()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2024, "barbarian", 9, {16, 10, 10, 10, 10, 10}));
        hero.carry({{"maul"}});
        hero.pick(ChoiceKind::Mastery, {"maul"});
        QCOMPARE(hero.action("feature.brutal-strike").obstacle, "Only with a reckless attack.");
        hero.perform("feature.reckless-attack");
        hero.perform("feature.brutal-strike");
        QCOMPARE(hero.rolls("attack.maul"), (QStringList{"1d20+7", "2d6+1d10+3"}));
        hero.roll("attack.maul", {10});
        QCOMPARE(hero.rolls("attack.maul"), (QStringList{"2d20kh1+7", "2d6+3"}));
        QCOMPARE(hero.action("feature.brutal-strike").figures, "Used this turn");
        QVERIFY(hero.usualRoll("attack.maul").reasons.endsWith("Topple: Constitution save, DC 15, or prone."));
        hero.perform("feature.rage");
        QCOMPARE(hero.now().sheet.passivePerception.value, 10);
        QCOMPARE(d20Request(hero.now(), {}, hero.now().sheet.skill("intimidation")->bonus).roll.text, "2d20kh1+3");
    }

    void masteriesChangeTheAttack()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2024, "fighter", 1, {16, 10, 10, 10, 10, 10}));
        hero.carry({{"greatsword"}, {"greataxe"}, {.id = "scimitar", .quantity = 2}});
        hero.pick(ChoiceKind::Mastery, {"greatsword", "greataxe", "scimitar"});
        hero.pick(ChoiceKind::Feat, {"great-weapon-fighting"});
        QCOMPARE(hero.usualRoll("attack.greatsword").reasons, "Graze: a miss deals 3.");
        QCOMPARE(hero.rolls("attack.greataxe"), (QStringList{"1d20+5", "1d12min3+3", "1d12min3"}));
        QCOMPARE(hero.action("attack.off-hand.scimitar").time, ActionTime::Free);
    }

    void anotherPoolPaysWhenTheUsesAreGone()
    {
        PlayedCharacter sorcerer(madeCharacter(Edition::Srd2024, "sorcerer", 7));
        sorcerer.play(spent, sorcerer.now().poolOf("innate-sorcery"_L1), 2);
        sorcerer.perform("feature.innate-sorcery", "Pay with Font of Magic: 2");
        QVERIFY(sorcerer.now().isOn("innate-sorcery"_L1));

        PlayedCharacter druid(madeCharacter(Edition::Srd2024, "druid", 6));
        druid.perform("feature.wild-resurgence", "Buy a slot of level 1");
        QCOMPARE(druid.now().left(ResourceKey::spellSlot(1)), 5);
        QVERIFY(druid.action("feature.wild-resurgence").deeds.isEmpty());
        druid.pick(ChoiceKind::Subclass, {"circle-of-the-land"});
        druid.pick(ChoiceKind::Option, {"arid-land"});
        QCOMPARE(druid.perform("spell.fireball", "Without a slot"), "8d6");
        QVERIFY(!refusalOf([&] { druid.perform("spell.fireball", "Without a slot"); }).isEmpty());
    }

    void anInvocationOfOnceADayTakesItsUseAndASlot()
    {
        PlayedCharacter warlock(madeCharacter(Edition::Srd2014, "warlock", 5));
        warlock.pick(ChoiceKind::Option, {"mire-the-mind"});
        warlock.perform("spell.slow");
        QCOMPARE(warlock.now().left(ResourceKey::pactSlot()), 1);
        QCOMPARE(warlock.action("spell.slow").obstacle, "Mire the Mind: none left.");
    }

    void aMonkDodgesAndStuns()
    {
        PlayedCharacter monk(madeCharacter(Edition::Srd2024, "monk", 10, {10, 10, 10, 10, 16, 10}));
        QCOMPARE(monk.perform("feature.patient-defense", "Spend 1", 9), "2d8");
        QCOMPARE(monk.now().state.temporary, 9);
        QCOMPARE(monk.now().sheet.abilities[Ability::Dexterity].save.advantages, QStringList{"Dodge"});
        QCOMPARE(monk.action("feature.stunning-strike").figures, "DC 15, 1 point");
    }

    void aSpellOnOneselfChangesTheNumbers()
    {
        PlayedCharacter cleric(madeCharacter(Edition::Srd2014, "cleric", 1));
        cleric.character.choose(choiceKey::extraSpells, {"bless", "guidance"});
        cleric.perform("spell.bless", "On others");
        QCOMPARE(cleric.rolls("attack.unarmed-strike").first(), "1d20+2");
        cleric.perform("spell.bless", "On yourself");
        QCOMPARE(cleric.rolls("attack.unarmed-strike").first(), "1d20+2+1d4");
        cleric.perform("spell.guidance", "On yourself");
        QCOMPARE(cleric.roll(cleric.now().sheet.initiative, {10, 4}), "14 Over: Guidance.");
    }

    void aDwarfKnowsStone()
    {
        PlayedCharacter dwarf(madeCharacter(Edition::Srd2014, "fighter", 5));
        dwarf.character.setSpecies("hill-dwarf");
        const Situation now = dwarf.now();
        QCOMPARE(situationalChecks(now, *now.sheet.skill("history")).value(0).second.value, 6);
        QVERIFY(situationalChecks(now, *now.sheet.skill("arcana")).isEmpty());
    }
};

GAMENIGHT_TEST(PlayFeaturesTest)

} // namespace gamenight::character

#include "play_features_test.moc"
