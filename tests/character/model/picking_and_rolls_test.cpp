#include "character/model/made_character.h"
#include "character/model/picking.h"
#include "character/model/rolls.h"
#include "support/test_support.h"

namespace gamenight::character {

class PickingAndRollsTest : public QObject
{
    Q_OBJECT

private slots:
    void tickingAnOption_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("times");
        QTest::addColumn<QString>("after");
        QTest::newRow("adds") << 2 << "a" << "b" << 1 << "ab";
        QTest::newRow("unticks") << 2 << "ab" << "a" << 1 << "b";
        QTest::newRow("one of one replaces") << 1 << "a" << "b" << 1 << "b";
        QTest::newRow("one of one stays") << 1 << "a" << "a" << 1 << "a";
        QTest::newRow("+2 of two replaces") << 2 << "ab" << "c" << 2 << "cc";
        QTest::newRow("+1 becomes +2") << 3 << "ab" << "a" << 2 << "baa";
        QTest::newRow("barred") << 2 << "a" << "x" << 1 << "a";
        QTest::newRow("too many") << 2 << "ab" << "c" << 1 << "refused";
    }

    void tickingAnOption()
    {
        QFETCH(int, count);
        QFETCH(QString, before);
        QFETCH(QString, id);
        QFETCH(int, times);
        Choice choice;
        choice.count = count;
        choice.options = {{"a", "A"}, {"b", "B"}, {"c", "C"}, {"x", "X", {}, "Needs level 5"}};
        choice.picks = before.split("", Qt::SkipEmptyParts);
        QTEST(toggledPicks(choice, id, times).value_or(QStringList("refused")).join(""), "after");
    }

    void advantageKeepsTheHigherOfTwo()
    {
        QCOMPARE(d20Roll({}, D20::Plain), "1d20");
        QCOMPARE(d20Roll({{}, 5, false, {}}, D20::Advantage), "2d20kh1+5");
        QCOMPARE(d20Roll({{}, -1, false, {}}, D20::Disadvantage), "2d20kl1-1");
    }

    void aRollTakesTheEdgeThatAlwaysHolds()
    {
        Character champion = madeCharacter(Edition::Srd2024, "fighter", 3);
        champion.choose("classes/fighter/subclass/subclass", {"champion"});
        champion.setInventory(Inventory{{{.id = "chain-mail", .equipped = true}, {.id = "greatsword"}}});
        const Sheet trained = sheetOf(champion);
        QCOMPARE(usualD20(trained.initiative), D20::Advantage);
        QCOMPARE(usualD20(trained.skill("athletics")->bonus), D20::Advantage);
        QCOMPARE(usualD20(trained.skill("stealth")->bonus), D20::Disadvantage);
        QCOMPARE(usualD20(trained.skill("acrobatics")->bonus), D20::Plain);
        // A heavy weapon, with a Strength under 13.
        QCOMPARE(usualD20(lineWithId(trained.attacks, "greatsword").bonus), D20::Disadvantage);

        Character barbarian = madeCharacter(Edition::Srd2024, "barbarian", 7);
        barbarian.setInventory(champion.inventory());
        const Sheet untrained = sheetOf(barbarian);
        QCOMPARE(untrained.initiative.advantages, QStringList{"Feral Instinct"});
        QCOMPARE(usualD20(untrained.initiative), D20::Plain);
        QCOMPARE(usualD20(untrained.abilities[Ability::Strength].save), D20::Disadvantage);
        QCOMPARE(usualD20(untrained.abilities[Ability::Wisdom].save), D20::Plain);
    }

    void greatWeaponFightingChangesEachDamageDie()
    {
        for (const auto &[edition, key, dice] :
             {std::tuple(Edition::Srd2014, "classes/fighter/fighting-style/option", "2d6ro<=2"),
              std::tuple(Edition::Srd2024, "classes/fighter/fighting-style/feat", "2d6min3")}) {
            Character fighter = madeCharacter(edition, "fighter", 1, {16, 10, 10, 10, 10, 10});
            fighter.choose(key, {"great-weapon-fighting"});
            fighter.setInventory(Inventory{{{.id = "greatsword"}, {.id = "longbow"}}});
            const QList<AttackLine> attacks = sheetOf(fighter).attacks;
            QCOMPARE(damageRoll(lineWithId(attacks, "greatsword")), dice + u"+3"_s);
            QCOMPARE(criticalDamageRoll(lineWithId(attacks, "greatsword")), u"4%1+3"_s.arg(QString(dice).mid(1)));
            QCOMPARE(damageRoll(lineWithId(attacks, "longbow")), "1d8");
        }
    }

    void aSpellRollsForItsSlotAndItsCaster_data()
    {
        QTest::addColumn<QString>("classId");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("pick");
        QTest::addColumn<QString>("spell");
        QTest::addColumn<QString>("bySlot");
        // At level 10, with every modifier +3.
        QTest::newRow("pact slots, then none") << "warlock" << "" << "" << "hellish-rebuke" << "5:6d10 1:2d10";
        QTest::newRow("no slot is high enough") << "warlock" << "" << "" << "disintegrate" << "6:10d6+40";
        QTest::newRow("empowered") << "wizard" << "subclass/subclass" << "evoker" << "fireball"
                                   << "3:8d6+3 4:9d6+3 5:10d6+3";
        QTest::newRow("no evocation") << "wizard" << "subclass/subclass" << "evoker" << "blight" << "4:8d8 5:9d8";
        QTest::newRow("more rays") << "wizard" << "subclass/subclass" << "evoker" << "scorching-ray"
                                   << "2:2d6 3:2d6 4:2d6 5:2d6";
        QTest::newRow("disciple of life") << "cleric" << "subclass/subclass" << "life-domain" << "mass-healing-word"
                                          << "3:2d4+8 4:3d4+9 5:4d4+10";
        QTest::newRow("potent, a cantrip") << "cleric" << "blessed-strikes/option" << "potent-cleric-spellcasting"
                                           << "sacred-flame" << "0:2d8+3";
        QTest::newRow("potent, no cantrip") << "cleric" << "blessed-strikes/option" << "potent-cleric-spellcasting"
                                            << "insect-plague" << "5:4d10";
    }

    void aSpellRollsForItsSlotAndItsCaster()
    {
        QFETCH(const QString, classId);
        QFETCH(const QString, key);
        QFETCH(const QString, pick);
        QFETCH(const QString, spell);
        Character caster = madeCharacter(Edition::Srd2024, classId, 10, {16, 16, 16, 16, 16, 16});
        caster.choose(u"classes/%1/%2"_s.arg(classId, key), {pick});
        caster.choose(choiceKey::extraSpells, {spell});
        const Sheet sheet = sheetOf(caster);
        const auto line = std::ranges::find(sheet.spells, spell, [](const SpellLine &each) { return each.spell.id; });
        QVERIFY(line != sheet.spells.end());
        QStringList rolls;
        for (const int slot : slotLevelsFor(*line, sheet)) {
            rolls << QString::number(slot) + ':' + spellRoll(*line, sheet, slot);
        }
        QTEST(rolls.join(' '), "bySlot");
    }

    void aCriticalHitDoublesOnlyTheDiceOfAnAttackRoll()
    {
        AttackLine attack;
        attack.damageBonus.value = 3;
        QCOMPARE(criticalDamageRoll(attack), "");
        attack.dice = "2d6";
        QCOMPARE(criticalDamageRoll(attack), "4d6+3");
        attack.save = Ability::Dexterity;
        QCOMPARE(criticalDamageRoll(attack), "");
    }
};

GAMENIGHT_TEST(PickingAndRollsTest)

} // namespace gamenight::character

#include "picking_and_rolls_test.moc"
