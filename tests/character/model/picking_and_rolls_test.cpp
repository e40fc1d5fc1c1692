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
        QCOMPARE(d20Roll(0), "1d20");
        QCOMPARE(d20Roll(5, D20::Advantage), "2d20kh1+5");
        QCOMPARE(d20Roll(-1, D20::Disadvantage), "2d20kl1-1");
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
            QCOMPARE(criticalDamageRoll(lineWithId(attacks, "greatsword")), u"%1+%1+3"_s.arg(dice));
            QCOMPARE(damageRoll(lineWithId(attacks, "longbow")), "1d8");
        }
    }

    void aCriticalHitDoublesOnlyTheDiceOfAnAttackRoll()
    {
        AttackLine attack;
        attack.damageBonus.value = 3;
        QCOMPARE(criticalDamageRoll(attack), "");
        attack.dice = "2d6";
        QCOMPARE(criticalDamageRoll(attack), "2d6+2d6+3");
        attack.save = Ability::Dexterity;
        QCOMPARE(criticalDamageRoll(attack), "");
    }
};

GAMENIGHT_TEST(PickingAndRollsTest)

} // namespace gamenight::character

#include "picking_and_rolls_test.moc"
