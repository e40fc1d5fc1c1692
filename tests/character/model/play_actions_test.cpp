#include "character/model/character_file.h"
#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/play_rolls.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "character/model/played_character.h"
#include "character/model/quick_build.h"
#include "dice/model/notation/parser.h"

namespace gamenight::character {

class PlayActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void reliableTalentRaisesAFourToTen()
    {
        PlayedCharacter rogue(madeCharacter(Edition::Srd2024, "rogue", 8, {10, 20, 10, 10, 10, 10}));
        rogue.pick(ChoiceKind::Proficiency, {"skill.stealth"});
        rogue.pick(ChoiceKind::Expertise, {"skill.stealth"});
        QCOMPARE(totalShowing(skillRoll(rogue, "stealth"), {4}), 21);
        QCOMPARE(totalShowing(skillRoll(rogue, "arcana"), {4}), 4);
    }

    void aHalflingRollsAOneAgain()
    {
        PlayedCharacter halfling(madeCharacter(Edition::Srd2024, "wizard", 1));
        halfling.character.setSpecies("halfling");
        QCOMPARE(totalShowing(skillRoll(halfling, "stealth"), {1, 13}), 13);
        QCOMPARE(totalShowing(skillRoll(halfling, "stealth"), {1, 1}), 1);
        halfling.play(switched, u"poisoned"_s, true);
        QCOMPARE(totalShowing(skillRoll(halfling, "stealth"), {1, 1, 18}), 1);
        QCOMPARE(totalShowing(skillRoll(halfling, "stealth"), {12, 1, 18}), 12);
    }

    void aReliableHalflingRollsAgainAndThenCountsTen()
    {
        PlayedCharacter rogue(madeCharacter(Edition::Srd2024, "rogue", 7));
        rogue.character.setSpecies("halfling");
        rogue.pick(ChoiceKind::Proficiency, {"skill.stealth"});
        QCOMPARE(totalShowing(skillRoll(rogue, "stealth"), {1, 17}), 20);
        QCOMPARE(totalShowing(skillRoll(rogue, "stealth"), {1, 1}), 13);
        QCOMPARE(PlayedCharacter::rollShowing(skillRoll(rogue, "stealth"), {1, 1}).natural(), 10);
    }

    void aChampionsNineteenDoublesTheDice()
    {
        PlayedCharacter champion(madeCharacter(Edition::Srd2014, "fighter", 3, {16, 10, 10, 10, 10, 10}));
        champion.pick(ChoiceKind::Subclass, {"champion"});
        champion.carry({{"longsword"}});
        QCOMPARE(champion.action("attack.longsword").deeds.first().roll.value_or(PlayRoll()).criticalFrom, 19);
        QCOMPARE(champion.rolls("attack.longsword"), (QStringList{"1d20+5", "1d8+3", "1d10+3"}));
        QCOMPARE(champion.rolls("attack.longsword", true), (QStringList{"1d20+5", "2d8+3", "2d10+3"}));
    }

    void damageIsNeverNegative()
    {
        PlayedCharacter weakling(madeCharacter(Edition::Srd2024, "wizard", 1, {4, 10, 10, 10, 10, 10}));
        weakling.carry({{"club"}});
        QCOMPARE(totalShowing(weakling.rolls("attack.club").at(1), {1}), 0);
        QCOMPARE(totalShowing(weakling.rolls("attack.club").at(1), {4}), 1);
        QCOMPARE(weakling.rolls("attack.unarmed-strike").at(1), "0");
    }

    void aRageChangesWhatItShouldAndSaysSo()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2014, "barbarian", 9, {16, 14, 10, 10, 10, 10}));
        hero.carry({{"greataxe"}, {"longbow"}, {.id = "handaxe", .quantity = 2}});
        hero.perform("feature.rage");
        hero.perform("feature.reckless-attack");
        QCOMPARE(hero.rolls("attack.greataxe"), (QStringList{"2d20kh1+7", "1d12+6"}));
        QCOMPARE(hero.rolls("attack.greataxe", true).at(1), "3d12+6");
        QCOMPARE(hero.rolls("attack.longbow"), (QStringList{"1d20+6", "1d8+2"}));
        QCOMPARE(hero.rolls("attack.off-hand.handaxe").at(1), "1d6+3");
        QCOMPARE(hero.action("attack.off-hand.handaxe").time, ActionTime::BonusAction);
        QCOMPARE(d20Request(hero.now(), {}, hero.now().sheet.abilities[Ability::Strength].save).reasons,
                 "Advantage: Rage.");
        QVERIFY(hero.now().sheet.resistanceIds.contains("slashing"));
        QCOMPARE(hero.now().left(lineWithId(hero.now().sheet.resources, "rage").key), 3);

        hero.play(switched, u"poisoned"_s, true);
        QCOMPARE(hero.rolls("attack.greataxe").first(), "1d20+7");
        QCOMPARE(hero.rolls("attack.longbow").first(), "2d20kl1+6");
        hero.perform("feature.rage", "End");
        hero.carry({{.id = "plate-armor", .equipped = true}});
        QCOMPARE(hero.action("feature.rage").obstacle, "Not in heavy armour.");
    }

    void exhaustionFollowsTheEdition()
    {
        for (const auto &[edition, expected] :
             {std::pair(Edition::Srd2014, "2d20kl1 1d20 15"), {Edition::Srd2024, "1d20-4 1d20-4 20"}}) {
            PlayedCharacter hero(madeCharacter(edition, "wizard", 1));
            hero.play(exhausted, 2);
            const Situation now = hero.now();
            QCOMPARE(skillRoll(hero, "stealth") + ' ' + d20Request(now, {}, now.sheet.deathSave).roll.text + ' ' +
                         QString::number(now.sheet.speed.value),
                     expected);
            QCOMPARE(now.sheet.castings.first().saveDc.value, 10);
        }
    }

    void castingSpendsTheSlotOrSaysThatNoneIsLeft()
    {
        PlayedCharacter hero = sorcererAndWarlock();
        hero.character.choose(choiceKey::extraSpells,
                              {"burning-hands", "shield", "hex", "eldritch-blast", "mage-armor"});
        QCOMPARE(hero.action("spell.shield").time, ActionTime::Reaction);
        hero.perform("spell.hex");
        QCOMPARE(hero.now().left(ResourceKey::pactSlot()), 1);
        QCOMPARE(hero.rolls("attack.spell.eldritch-blast", true), (QStringList{"1d20+6", "2d10+2d6"}));
        QCOMPARE(hero.perform("spell.burning-hands", "Slot of level 2"), "4d6");
        hero.perform("spell.mage-armor");
        hero.perform("spell.shield");
        QCOMPARE(hero.now().sheet.armorClass.value, 20);
        for (int cast = 0; cast < 4; ++cast) {
            hero.perform("spell.burning-hands");
        }
        QCOMPARE(hero.action("spell.burning-hands").obstacle, "No slot of level 1 or higher is left.");

        hero.perform("feature.font-of-magic", "Buy a slot of level 2");
        QCOMPARE(hero.action("spell.burning-hands").figures, "Lvl 2, Dex DC 14, 4d6");
        QCOMPARE(hero.play(shortRested), "Short rest. Back: Pact slots (level 1) +2. Over: Hex. Over: Shield.");
        QCOMPARE(hero.now().sheet.armorClass.value, 15);
    }

    void aSlotThatWasBoughtIsGoneAfterALongRest()
    {
        PlayedCharacter hero = sorcererAndWarlock();
        hero.perform("feature.font-of-magic", "Buy a slot of level 1");
        QCOMPARE(hero.now().left(ResourceKey::spellSlot(1)), 5);
        Random random(1);
        hero.play(longRested, random);
        QVERIFY(hero.now().state == PlayState());
    }

    void whatAddsToAHitIsThere()
    {
        PlayedCharacter rogue(madeCharacter(Edition::Srd2014, "rogue", 5, {10, 16, 10, 10, 10, 10}));
        rogue.carry({{"rapier"}, {"mace"}});
        QCOMPARE(rogue.rolls("attack.rapier", true), (QStringList{"1d20+6", "2d8+3", "2d8+6d6+3"}));
        QCOMPARE(rogue.rolls("attack.mace").size(), 2);

        PlayedCharacter paladin(madeCharacter(Edition::Srd2014, "paladin", 5));
        paladin.character.setSpecies("dragonborn");
        QCOMPARE(paladin.action("feature.divine-smite", true).deeds.last().roll.value_or(PlayRoll()).roll.text, "6d8");
        QCOMPARE(paladin.perform("feature.divine-smite"), "2d8");
        QCOMPARE(paladin.now().left(ResourceKey::spellSlot(1)), 3);
        QCOMPARE(paladin.perform("feature.breath-weapon"), "2d6");
        QCOMPARE(paladin.action("feature.breath-weapon").obstacle, "Breath Weapon: none left.");
        paladin.play(damaged, Blow{7});
        paladin.perform("feature.lay-on-hands", "Heal yourself by 7");
        QCOMPARE(paladin.now().hitPoints(), 34);
        QCOMPARE(paladin.action("feature.lay-on-hands").figures, "18 left");
    }

    void supremeHealingFillsADivineSparkThatHeals()
    {
        PlayedCharacter cleric(madeCharacter(Edition::Srd2024, "cleric", 17, {10, 10, 10, 10, 16, 10}));
        QCOMPARE(cleric.rolls("feature.divine-spark").first(), "3d8+3");
        cleric.pick(ChoiceKind::Subclass, {"life-domain"});
        QCOMPARE(totalShowing(cleric.perform("feature.divine-spark", "Heal"), {1, 2, 3}), 27);
        QCOMPARE(cleric.perform("feature.divine-spark", "Damage"), "3d8+3");
    }

    void falseLifeAndSleepAreNotHealing()
    {
        PlayedCharacter cleric(madeCharacter(Edition::Srd2014, "cleric", 17));
        cleric.pick(ChoiceKind::Subclass, {"life-domain"});
        cleric.character.choose(choiceKey::extraSpells, {"false-life", "sleep"});
        QCOMPARE(cleric.perform("spell.sleep"), "5d8");
        QCOMPARE(cleric.perform("spell.false-life", "Slot of level 2", 11), "1d4+9");
        QCOMPARE(cleric.now().state.temporary, 11);
    }

    void aGnomeOf2014IsCunningOnlyInMind()
    {
        PlayedCharacter gnome(madeCharacter(Edition::Srd2014, "fighter", 1));
        gnome.character.setSpecies("rock-gnome");
        QCOMPARE(situationalSaves(gnome.now(), Ability::Wisdom).value(0).first, "Against magic (Gnome Cunning)");
        QVERIFY(situationalSaves(gnome.now(), Ability::Dexterity).isEmpty());
    }

    void aWolfHasItsOwnNumbers()
    {
        PlayedCharacter old(madeCharacter(Edition::Srd2014, "druid", 2));
        old.perform("feature.wild-shape", "Wolf");
        QCOMPARE(old.now().sheet.armorClass.value, 13);
        QCOMPARE(old.rolls("attack.beast.0"), (QStringList{"1d20+4", "2d4+2"}));
        QCOMPARE(skillRoll(old, "stealth"), "1d20+4");
        old.play(damaged, Blow{14});
        QVERIFY(!old.now().form);
        QCOMPARE(old.now().hitPoints(), 10);

        PlayedCharacter recent(madeCharacter(Edition::Srd2024, "druid", 2));
        recent.perform("feature.wild-shape", "Wolf");
        recent.play(damaged, Blow{5});
        QCOMPARE(recent.now().hitPoints(), 10);
        QCOMPARE(recent.now().sheet.speed.value, 40);
        QCOMPARE(recent.action("spell.speak-with-animals").obstacle, "Wild Shape: no spells.");
    }

    void anOrcStaysUpAndKeepsRaging()
    {
        PlayedCharacter orc(madeCharacter(Edition::Srd2024, "barbarian", 1));
        orc.character.setSpecies("orc");
        orc.perform("feature.rage");
        orc.play(damaged, Blow{13});
        QCOMPARE(orc.action("attack.unarmed-strike").obstacle, "Unconscious: no actions.");
        PlayedCharacter fallen = orc;
        orc.perform("feature.relentless-endurance");
        QCOMPARE(orc.now().hitPoints(), 1);
        QVERIFY(orc.now().isOn(influenceId::rage));
        fallen.play(healed, 1);
        QVERIFY(!fallen.now().isOn(influenceId::rage));
    }

    void arcaneRecoveryOffersEachFullSetOfSlots()
    {
        PlayedCharacter wizard(madeCharacter(Edition::Srd2024, "wizard", 5));
        wizard.play(spent, ResourceKey::spellSlot(1), 2);
        wizard.play(spent, ResourceKey::spellSlot(2), 1);
        wizard.play(spent, ResourceKey::spellSlot(3), 1);
        QStringList labels;
        for (const Deed &deed : wizard.action("feature.arcane-recovery").deeds) {
            labels << deed.label;
        }
        QCOMPARE(labels,
                 (QStringList{"1 slot of level 3", "1 slot of level 2, 1 slot of level 1", "2 slots of level 1"}));
    }

    void anyEveningStaysWithinTheRules_data()
    {
        QTest::addColumn<bool>("old");
        QTest::newRow("2014") << true;
        QTest::newRow("2024") << false;
    }

    void anyEveningStaysWithinTheRules()
    {
        QFETCH(bool, old);
        const Rules &rules = Rules::builtIn(old ? Edition::Srd2014 : Edition::Srd2024, QLocale::c());
        Random random(3);
        for (const Entry *career : rules.all(EntryKind::Class)) {
            Character hero = madeCharacter(rules.edition(), career->id, random.between(9, 20));
            quickBuild(hero, rules, random);
            const Sheet sheet = deriveSheet(hero, rules);
            for (int turn = 0; turn < 12; ++turn) {
                hero.setPlay(randomTurn({hero, sheet, rules}, random));
                const Situation now(hero, sheet, rules);
                QVERIFY(now.hitPoints() <= now.sheet.hitPoints.value && (now.hitPoints() > 0) == now.isUp());
                for (const Resource &resource : sheet.resources) {
                    QVERIFY2(now.state.spent.value(resource.key.spelling()) <= resource.maximum,
                             qPrintable(resource.name));
                }
            }
            QVERIFY(characterFromJson(characterToJson(hero), "file").play() == hero.play());
        }
    }

private:
    /// Throws if any roll on offer cannot be read.
    static PlayState randomTurn(const Situation &now, Random &random)
    {
        QList<Deed> deeds;
        for (const PlayAction &action : actionsOf(now, {random.below(2) == 0})) {
            if (action.deeds.isEmpty() && action.obstacle.isEmpty()) {
                throw Error(action.id + " does nothing, and does not say why");
            }
            deeds += action.deeds.mid(0, 1);
            if (const auto roll = action.deeds.value(0).roll) {
                static_cast<void>(dice::parseTable(roll->roll.text));
                for (const dice::FollowUp &next : roll->followUps) {
                    static_cast<void>(dice::parseTable(next.criticalText.isEmpty() ? next.text : next.criticalText));
                }
            }
        }
        if (deeds.isEmpty()) {
            return healed(now, 20).state;
        }
        if (random.below(6) == 0) {
            return nextTurn(now).state;
        }
        return random.below(4) == 0 ? damaged(now, {now.sheet.hitPoints.value / 2}).state
                                    : deedDone(now, random.pick(deeds), 9).state;
    }

    static PlayedCharacter sorcererAndWarlock()
    {
        Character hero = madeCharacter(Edition::Srd2024, "sorcerer", 3, {10, 14, 10, 10, 10, 16});
        hero.addLevel("warlock");
        hero.addLevel("warlock");
        return PlayedCharacter(hero);
    }

    static QString skillRoll(const PlayedCharacter &hero, const QString &id)
    {
        const Situation now = hero.now();
        return d20Request(now, {}, now.sheet.skill(id)->bonus).roll.text;
    }

    static qint64 totalShowing(const QString &text, const QList<int> &faces)
    {
        return PlayedCharacter::rollShowing(text, faces).total.front();
    }
};

GAMENIGHT_TEST(PlayActionsTest)

} // namespace gamenight::character

#include "play_actions_test.moc"
