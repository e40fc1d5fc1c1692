#include "dice/support/dice_support.h"

namespace gamenight::dice {

class TypedDiceTest : public QObject
{
    Q_OBJECT

private slots:
    /// The odds are worked out by hand.
    void oddsOfWhatPlayersType_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("2d6>=7") << "0:5/12 1:7/12";
        QTest::newRow("3d6<=10") << "0:1/2 1:1/2";
        QTest::newRow("1d20+5>=15") << "0:9/20 1:11/20";
        QTest::newRow("5+1d20>=15") << "0:9/20 1:11/20";
        QTest::newRow("5+2d20kh1>=15") << "0:81/400 1:319/400";
        QTest::newRow("1d20>=13+2") << "0:7/10 1:3/10";
        QTest::newRow("(2d6)>=5") << "0:1/6 1:5/6";
        QTest::newRow("2d6>=5") << "0:4/9 1:4/9 2:1/9";
        QTest::newRow("2d6>=5>=1") << "0:4/9 1:5/9";
        QTest::newRow("2d6>=1") << "1:1";
        QTest::newRow("2d6r1>=2") << "1:1";
        QTest::newRow("2d2>1d4") << "0:1/2 1:1/2";
        QTest::newRow("2d20>=11kh1") << "0:1/4 1:3/4";
        QTest::newRow("2d4k>3") << "0:9/16 4:3/8 8:1/16";
        QTest::newRow("2d3>=3f1") << "-2:1/9 -1:2/9 0:1/3 1:2/9 2:1/9";
        QTest::newRow("(1d2)d2") << "1:1/4 2:3/8 3:1/4 4:1/8";
        QTest::newRow("2x1d2") << "{1, 1}:1/4 {1, 2}:1/2 {2, 2}:1/4";
        QTest::newRow("max(1d2,1d3)") << "1:1/6 2:1/2 3:1/3";
        QTest::newRow("ceil(1d3/2)") << "1:2/3 2:1/3";
        QTest::newRow("troll [d2, 2d1]") << "[1, {1, 1}]:1/2 [2, {1, 1}]:1/2";
        QTest::newRow("troll compositional p(1, sum, *) call p(2d2)") << "1:1/4 2:1/2 4:1/4";
        QTest::newRow("troll function f(n) = if 1 = n then 0 else 1 + call f(d(n - 1)) call f(4)")
            << "1:1/3 2:1/2 3:1/6";
    }

    void oddsOfWhatPlayersType() { QTEST(textOf(oddsOf(QTest::currentDataTag())), "expected"); }

    void pastedRollsMeanThePlainOnes_data()
    {
        QTest::addColumn<QString>("plain");
        const std::initializer_list<std::pair<const char *, const char *>> rows = {
            {"1d8+3 [fire]", "1d8+3"},
            {"1d8[cold]+3[str]", "1d8+3"},
            {"2d6 + 3 slashing", "2d6+3"},
            {"1d6 radiant + 1d4 force damage", "1d6+1d4"},
            {"2d6 dégâts de feu", "2d6"},
            {"1d20+5 to hit", "1d20+5"},
            {"1d20+5 # attack 2", "1d20+5"},
            {"3d6 // fire", "3d6"},
            {"/r 1d20", "1d20"},
            {"/roll d20", "1d20"},
            {"`!r 2d4`", "2d4"},
            {"[[1d20+5]]", "1d20+5"},
            {"1d20+5 adv", "2d20kh1+5"},
            {"1d20+5 dis", "2d20kl1+5"},
            {"d4+1d20 with Advantage", "2d20kh1+d4"},
            {"1d20 adv dis", "1d20"},
            {"dis", "2d20kl1"},
            {"2x4d3kh3", "troll 2#sum largest 3 4d3"},
            {"4d6d1", "4d6kh3"},
            {"4d6 drop the lowest", "4d6kh3"},
            {"4d6pl1", "4d6kh3"},
            {"{4d6}kh3", "4d6kh3"},
            {"{d4, d6}sd", "d4+d6"},
            {"4d6k>3", "troll sum 3<4d6"},
            {"4d6d<4", "troll sum 3<4d6"},
            {"1d20mi10", "1d20min10"},
            {"1d20cs>19+2", "1d20+2"},
            {"2d6e6", "2d6!"},
            {"2d6r", "2d6r1"},
            {"(1d4)d6", "troll sum (d4)d6"},
            {"(1+1)d(2*3)", "2d6"},
            {"floor(8d6/2)", "8d6/2"},
            {"ceil(8d6/2)", "(8d6+1)/2"},
            {"2d6 x 10 gp", "2d6*10"},
            {"7 (1d8 + 3)", "1d8+3"},
            {"Hit: 7 (1d8 + 3) slashing damage plus 3 (1d6) fire damage.", "1d8+1d6+3"},
        };
        for (const auto &[pasted, plain] : rows) {
            QTest::newRow(pasted) << plain;
        }
    }

    void pastedRollsMeanThePlainOnes()
    {
        QFETCH(QString, plain);
        QCOMPARE(textOf(oddsOf(QTest::currentDataTag())), textOf(oddsOf(plain)));
    }

    void theBetterOfTwoExplodingDice()
    {
        // It is at most 3 if both are, and 5 is d4! at most 5 (13/16) with d6! at most 5, less 3/4 of 4/6.
        Fractions odds = oddsOf("max(1d4!,1d6!)");
        const mpq_class atMostThree = odds[{1}] + odds[{2}] + odds[{3}];
        QCOMPARE(atMostThree.get_str(), "3/8");
        QCOMPARE(odds[{5}].get_str(), "17/96");
    }

    void aFunctionThatMayGoOnForEverIsCountedButForABillionth()
    {
        const Fractions odds = oddsOf("troll function f(n) = x := d n; if n = x then x + call f(n) else x call f(4)");
        QVERIFY(sumOf(odds) < 1 && 1 - sumOf(odds) < limits::cutOff);
        for (const auto &[result, share] : odds) {
            QVERIFY(result.front() % 4 != 0);
            QVERIFY(share == mpq_class(1) / (BigInt(4) << (2 * static_cast<unsigned>(result.front() / 4))));
        }
    }
};

GAMENIGHT_TEST(TypedDiceTest)

} // namespace gamenight::dice

#include "typed_dice_test.moc"
