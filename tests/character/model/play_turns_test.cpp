#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "character/model/played_character.h"

namespace gamenight::character {

class PlayTurnsTest : public QObject
{
    Q_OBJECT

private slots:
    void whatLastsUntilTheNextTurnEndsThen()
    {
        PlayedCharacter hero(mixedCharacter(Edition::Srd2024, "barbarian 2, wizard 1"));
        hero.character.choose(choiceKey::extraSpells, {"shield", "mage-armor"});
        hero.perform("spell.mage-armor");
        QVERIFY(!awaitsNextTurn(hero.now()));
        hero.perform("spell.shield");
        hero.perform("feature.reckless-attack");
        QVERIFY(awaitsNextTurn(hero.now()));
        QCOMPARE(hero.play(nextTurn), "Your turn. Over: Shield. Over: Reckless Attack.");
        QCOMPARE(hero.now().state.influences, QStringList{"mage-armor"});
    }

    void aRageLastsAsItsEditionSays()
    {
        for (const auto &[edition, expected] : {std::pair(Edition::Srd2014, 10), {Edition::Srd2024, 100}}) {
            PlayedCharacter hero(madeCharacter(edition, "barbarian", 1));
            // The count of an earlier rage is forgotten.
            hero.perform("feature.rage");
            hero.play(nextTurn);
            hero.perform("feature.rage", "End");
            hero.perform("feature.rage");
            Situation now = hero.now();
            int turns = 0;
            for (; turns < 200 && now.state.influences.contains("rage"); ++turns) {
                now.state = nextTurn(now).state;
            }
            QCOMPARE(turns, expected);
        }
    }

    void aHexOutlastsARestOnlyFromAHigherSlot()
    {
        for (const auto &[level, expected] : {std::pair(2, ""), {3, "Hex"}}) {
            PlayedCharacter hero(madeCharacter(Edition::Srd2024, "warlock", level));
            hero.character.choose(choiceKey::extraSpells, {"hex"});
            hero.perform("spell.hex");
            hero.play(shortRested);
            QCOMPARE(hero.now().concentration(), expected);
        }
    }

    void sneakAttackComesOnceATurn()
    {
        PlayedCharacter rogue(madeCharacter(Edition::Srd2024, "rogue", 5));
        rogue.carry({{"dagger"}});
        rogue.play(followUpRolled, rogue.usualRoll("attack.dagger").followUps.back(), dice::Roll());
        QCOMPARE(rogue.rolls("attack.dagger"), (QStringList{"1d20+3", "1d4"}));
        QCOMPARE(rogue.usualRoll("attack.dagger").reasons, "Sneak Attack: used this turn.");
        QVERIFY(!rogue.action("feature.cunning-strike").obstacle.isEmpty());
        QCOMPARE(rogue.play(nextTurn), "Your turn. Back: Sneak Attack.");
        QCOMPARE(rogue.perform("feature.cunning-strike", "Trip"), "2d6");
        QCOMPARE(rogue.action("feature.sneak-attack").figures, "Used this turn");
    }

    void steadyAimHelpsOneAttack()
    {
        PlayedCharacter rogue(madeCharacter(Edition::Srd2024, "rogue", 3));
        rogue.perform("feature.steady-aim");
        QCOMPARE(rogue.roll("attack.unarmed-strike", {3, 15}), "17");
        QCOMPARE(rogue.roll("attack.unarmed-strike", {3}), "5");
    }

    void aChampionStartsATurnHealedAndInspired()
    {
        PlayedCharacter champion(madeCharacter(Edition::Srd2024, "fighter", 18));
        champion.pick(ChoiceKind::Subclass, {"champion"});
        champion.play(damaged, Blow{56});
        QCOMPARE(champion.play(nextTurn), "Your turn. Back: Inspiration. 5 hit points regained.");
        QCOMPARE(champion.play(nextTurn), "Your turn.");
    }

    void initiativeTopsUpByEdition()
    {
        for (const auto &[edition, afterOne] : {std::pair(Edition::Srd2014, 1), {Edition::Srd2024, 4}}) {
            PlayedCharacter monk(madeCharacter(edition, "monk", 20));
            const ResourceKey pool = monk.now().poolOf("flurry-of-blows"_L1);
            monk.play(spent, pool, 19);
            monk.roll(monk.now().sheet.initiative, {9});
            QCOMPARE(monk.now().left(pool), afterOne);
            monk.play(spent, pool, afterOne);
            monk.roll(monk.now().sheet.initiative, {9});
            QCOMPARE(monk.now().left(pool), 4);
        }
    }

    void aFrenzyIsPaidForWhenTheRageEnds()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2014, "barbarian", 3));
        hero.pick(ChoiceKind::Subclass, {"path-of-the-berserker"});
        QCOMPARE(hero.action("feature.frenzy").obstacle, "Only in a rage.");
        hero.perform("feature.rage");
        hero.perform("feature.frenzy");
        QCOMPARE(hero.perform("feature.frenzy", "Unarmed"), "1d20+2");
        QCOMPARE(hero.play(shortRested), "Short rest. Nothing came back. Over: Rage. Exhaustion 1.");
    }
};

GAMENIGHT_TEST(PlayTurnsTest)

} // namespace gamenight::character

#include "play_turns_test.moc"
