#include "dice/model/handful.h"
#include "dice/model/notation/description.h"
#include "dice/model/notation/examples.h"
#include "dice/model/wording.h"
#include "dice/support/dice_support.h"

namespace gamenight::dice {

class NotationTest : public QObject
{
    Q_OBJECT

private slots:
    void values_data()
    {
        QTest::addColumn<QString>("expected");
        const std::initializer_list<std::pair<const char *, const char *>> rows = {
            {"2+3*4", "14"},
            {"(2+3)*4", "20"},
            {"10-3-2", "5"},
            {"24/4/2", "3"},
            {"7/2", "3"},
            {"-7/2", "-4"},
            {"7/-2", "-4"},
            {"+3--2", "5"},
            {"6 × 2 − 8 ÷ 2", "8"},
            {"0d6", "0"},
            {"3d1kh9", "3"},
            {"7 // 2 + 7 % 4", "6"},
            {"ceil(7/2)", "4"},
            {"ceil(-7/2)", "-3"},
            {"round(5/2) + round(7/3)", "5"},
            {"floor(7/2*2)", "7"},
            {"floor(floor(7/2)*2)", "6"},
            {"ceil(1/2+1/3)", "1"},
            {"7*1.5", "10"},
            {"ceil(7/1.5)", "5"},
            {"2 x 10", "20"},
            {"(1, 5, 3)kh2", "8"},
            {"1 + (2 == 2) + (2 != 2)", "2"},
            {"troll {sgn (0-5), sgn 0, sgn 9}", "{-1, 0, 1}"},
            {"troll [1, [{2,3}, {}]]", "[1, [{2, 3}, {}]]"},
            {"troll p := [{1,2}, 5]; sum %1 p * %2 p", "15"},
            {"troll x := 2; x~7 * y~5", "10"},
            {"troll function f(n) = if 0 = n then 1 else n * call f(n - 1) call f(17)", "355,687,428,096,000"},
            {"troll call a(5) function a(n) = if 0 = n then 0 else call b(n - 1) + n function b(n) = call a(n)", "15"},
            {"troll function f(n) = if 0 = n then 0 else 1 + call f(n - 1) call f(99)", "99"},
            {"troll function swap(p) = [%2 p, %1 p] call swap([1, 2])", "[2, 1]"},
            {"troll compositional product(1, sum, *) call product({2,3,4})", "24"},
            {"troll compositional c(0, sum, m) function m(a, b) = a + 10 * b call c({1,2,3})", "321"},
            {"troll compositional c(7, -, U) call c({})", "7"},
            {"troll -7 mod 3", "2"},
            {"troll 7 mod -3", "-2"},
            {"troll -7/2", "-4"},
            {"troll {sum {}, count {}}", "{0, 0}"},
            {"troll min {} U max {}", "{}"},
            {"troll largest 2 {3,1,2}", "{2, 3}"},
            {"troll least 2 {3,1,2}", "{1, 2}"},
            {"troll median {1,2,3,4}", "3"},
            {"troll minimal {1,1,2}", "{1, 1}"},
            {"troll maximal {1,2,2}", "{2, 2}"},
            {"troll different {1,1,2}", "{1, 2}"},
            {"troll 0 < 1..4", "{1, 2, 3, 4}"},
            {"troll 3..2", "{}"},
            {"troll 2 < (1..4)", "{3, 4}"},
            {"troll 2 > (1..4)", "1"},
            {"troll 2 <= (1..3)", "{2, 3}"},
            {"troll 2 >= (1..3)", "{1, 2}"},
            {"troll 2 =/= (1..3)", "{1, 3}"},
            {"troll 1 < 4 > (1..5)", "{2, 3}"},
            {"troll {1,1,2} drop 1", "2"},
            {"troll {1,1,2} keep 1", "{1, 1}"},
            {"troll {1,1,2} -- 1", "{1, 2}"},
            {"troll 1 @ 2 U 3 drop 2", "{1, 3}"},
            {"troll 1 + 1 U 3", "{2, 3}"},
            {"troll sum 3#2 * 2 + 1", "13"},
            {"troll count 1 < 2#2#3", "4"},
            {"troll {1,2} pick 5", "{1, 2}"},
            {"troll 1 & 2", "2"},
            {"troll {} & 1/0", "{}"},
            {"troll {!{}, !0}", "1"},
            {"troll if {} then 1 else 2 + 3", "5"},
            {"troll x := 1; x := x + 1; (x := 7; x) + x", "9"},
            {"troll N := 3; sum largest N N D1", "3"},
            {"troll foreach x in 1..2 do x#x", "{1, 2, 2}"},
            {"troll 1 + \\ a comment\n2 \\ another", "3"},
        };
        for (const auto &[text, expected] : rows) {
            QTest::newRow(text) << expected;
        }
    }

    void values()
    {
        QFETCH(QString, expected);
        const QString text = QTest::currentDataTag();
        Random random(1);
        QCOMPARE(resultText(rollDice(parsed(text), random).total, english()), expected);
        QCOMPARE(textOf(oddsOf(text)), expected + ":1");
    }

    void rolls_data()
    {
        QTest::addColumn<QList<int>>("faces");
        QTest::addColumn<QString>("expected");
        QTest::newRow("4d6kh3") << QList{5, 3, 1, 6} << "14: 5, 3, 1 (dropped), 6";
        QTest::newRow(" 4 D 6 K 3 ") << QList{2, 2, 2, 6} << "10: 2, 2, 2 (dropped), 6";
        QTest::newRow("2d20kl+1") << QList{4, 19} << "5: 4, 19 (dropped)";
        QTest::newRow("3d6dh1dl1") << QList{6, 1, 4} << "4: 6 (dropped), 1 (dropped), 4";
        QTest::newRow("d%") << QList{100} << "100: 100";
        QTest::newRow("3df") << QList{1, 2, 3} << "0: -1, 0, 1";
        QTest::newRow("2d6ro<3") << QList{2, 1, 3} << "4: 2 (re-rolled), 1, 3";
        QTest::newRow("2d20rl1kl1") << QList{1, 1, 15} << "1: 1 (re-rolled), 1, 15 (dropped)";
        QTest::newRow("3d6rl") << QList{5, 3, 4, 2} << "11: 5, 3 (re-rolled), 4, 2";
        QTest::newRow("d6r1") << QList{1, 1, 2} << "2: 1 (re-rolled), 1 (re-rolled), 2";
        QTest::newRow("d6rr>4") << QList{5, 4} << "4: 5 (re-rolled), 4";
        QTest::newRow("d6!") << QList{6, 6, 1} << "13: 6 (exploded), 6 (exploded), 1";
        QTest::newRow("2d6!kh1") << QList{6, 2, 5} << "6: 6 (exploded), 2 (dropped), 5 (dropped)";
        QTest::newRow("2d6!!kh1") << QList{6, 2, 5} << "8: 6 (exploded), 2, 5 (dropped)";
        QTest::newRow("d6!>=5") << QList{5, 4} << "9: 5 (exploded), 4";
        QTest::newRow("3d6min2max5") << QList{1, 3, 6} << "10: 2 (rolled 1), 3, 5 (rolled 6)";
        QTest::newRow("3d10>=8") << QList{8, 7, 10} << "2: 8 (success), 7, 10 (success)";
        QTest::newRow("2d10>8") << QList{8, 9} << "1: 8, 9 (success)";
        QTest::newRow("d10>=8!") << QList{10, 3} << "1: 10 (exploded, success), 3";
        QTest::newRow("troll 2z3") << QList{4, 1} << "{0, 3}: 3, 0";
        QTest::newRow("troll count 7<2d10") << QList{7, 8} << "1: 7 (dropped), 8";
        QTest::newRow("troll max 2#sum 2d6") << QList{1, 6, 4, 4} << "8: 1 (dropped), 6 (dropped), 4, 4";
        QTest::newRow("troll x:=3d6; max x - min x") << QList{2, 6, 3} << "4: 2, 6, 3 (dropped)";
        QTest::newRow("troll repeat x:=d6 while x=1") << QList{1, 4} << "4: 1 (re-rolled), 4";
        QTest::newRow("troll accumulate x:=d6 until x<6") << QList{6, 4} << "{4, 6}: 6, 4";
    }

    void rolls()
    {
        QFETCH(QList<int>, faces);
        QFETCH(QString, expected);
        const Roll roll = rollShowing(QTest::currentDataTag(), faces);
        QStringList dice;
        for (const RolledDie &die : roll.dice) {
            dice << dieText(die);
        }
        QCOMPARE(resultText(roll.total, english()) + ": " + dice.join(", "), expected);
    }

    void plainWords_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("4d6kh3") << "Roll 4 dice with 6 sides, keep the highest 3, add them up.";
        QTest::newRow("troll sum largest 3 4d6") << "Roll 4 dice with 6 sides, keep the highest 3, add them up.";
        QTest::newRow("2d20kl1+5") << "Roll 2 dice with 20 sides, keep the lowest, add 5.";
        QTest::newRow("d8-d4*2") << "Roll a die with 8 sides, subtract (roll a die with 4 sides, multiply by 2).";
        QTest::newRow("5d10>=8") << "Roll 5 dice with 10 sides, count those that show 8 or more.";
        QTest::newRow("troll count 7<5d10") << "Roll 5 dice with 10 sides, count those that show more than 7.";
        QTest::newRow("5d10>7") << "Roll 5 dice with 10 sides, count those that show 8 or more.";
        QTest::newRow("d6r<3") << "Roll a die with 6 sides, re-roll any that shows 2 or less until it does not.";
        QTest::newRow("2d6>=7") << "Roll 2 dice with 6 sides, add them up, succeed if the total is 7 or more.";
        QTest::newRow("4d6k>3") << "Roll 4 dice with 6 sides, keep those that show 4 or more, add them up.";
        QTest::newRow("d8 cold damage") << "Roll a die with 8 sides. “cold damage” is only a label.";
        QTest::newRow("2d6>4f1")
            << "Roll 2 dice with 6 sides, count those that show 5 or more, take one off for each that shows 1.";
        QTest::newRow("troll function f(n) = d n call f(6)") << "Take f(6). To work out f(n): roll a die with n sides.";
        QTest::newRow("d1") << "Roll a die with one side.";
        QTest::newRow("2d20rl1min10kh1")
            << "Roll 2 dice with 20 sides, re-roll the lowest once if it shows 1, count any "
               "die below 10 as 10, keep the highest.";
        QTest::newRow("4d6rl") << "Roll 4 dice with 6 sides, re-roll the lowest once, add them up.";
        QTest::newRow("d6ro<=2") << "Roll a die with 6 sides, re-roll once any that shows 2 or less.";
        QTest::newRow("troll x:=d6; x*x") << "Roll a die with 6 sides, call that x, take x, multiply by x.";
    }

    void plainWords()
    {
        QFETCH(QString, expected);
        QCOMPARE(describe(parsed(QTest::currentDataTag()), english()), expected);
    }

    void everyExampleCanBeCounted()
    {
        for (const Notation notation : {Notation::Table, Notation::Troll}) {
            for (const NamedRoll &example : examples(notation)) {
                QVERIFY2(fractionsOf(countOdds(parse(example.text, notation))).size() > 1, qPrintable(example.text));
            }
        }
    }

    void buttonsEditWhatWasTyped_data()
    {
        QTest::addColumn<QString>("withD6");
        QTest::addColumn<QString>("withAdvantage");
        QTest::addColumn<QString>("withMinusTwo");
        QTest::newRow("1d20+5") << "1d20+d6+5" << "2d20kh1+5" << "1d20-2";
        QTest::newRow("2D6 + 1 - d4 + 2") << "3d6-d4+3" << "2d20kh1+2D6-d4+3" << "2D6-d4-2";
        QTest::newRow("2d20kl") << "2d20kl+d6" << "2d20kh1" << "2d20kl-2";
        QTest::newRow("(d6+1)*2") << "(d6+1)*2+d6" << "2d20kh1+(d6+1)*2" << "(d6+1)*2-2";
        QTest::newRow("(d4+1)+d6") << "(d4+1)+2d6" << "2d20kh1+(d4+1)+d6" << "(d4+1)+d6-2";
        QTest::newRow("-3") << "d6-3" << "2d20kh1-3" << "-2";
        QTest::newRow("10-d6/2") << "10-d6/2+d6" << "2d20kh1-d6/2+10" << "-2-d6/2";
        QTest::newRow("troll x:=d4; 2*d4") << "(x:=d4; 2*d4)+d6" << "max 2d20+(x:=d4; 2*d4)" << "(x:=d4; 2*d4)-2";
        QTest::newRow("troll (x:=d4; 2*x)+1") << "(x:=d4; 2*x)+d6+1" << "max 2d20+(x:=d4; 2*x)+1" << "(x:=d4; 2*x)-2";
        QTest::newRow("1d20+5>=15") << "1d20+d6+5>=15" << "2d20kh1+5>=15" << "1d20-2>=15";
        QTest::newRow("d6>=5") << "(2d6)>=5" << "2d20kh1+d6>=5" << "d6-2>=5";
        QTest::newRow("/r [[1d20+5]] dis # hit") << "2d20kl1+d6+5 # hit" << "2d20kh1+5 # hit" << "2d20kl1-2 # hit";
        QTest::newRow("1d20ro1min10+5") << "1d20ro1min10+d6+5" << "2d20ro1min10kh1+5" << "1d20ro1min10-2";
        QTest::newRow("1d20rl1+5") << "1d20rl1+d6+5" << "2d20rl1kh1+5" << "1d20rl1-2";
        QTest::newRow("3x1d20+1") << "3x1d20+d6+1" << "3x2d20kh1+1" << "3x1d20-2";
        QTest::newRow("2d") << "d6" << "2d20kh1" << "-2";
        QTest::newRow("troll d6+d20") << "sum 2d6+d20" << "d6+max 2d20" << "d6+d20-2";
        QTest::newRow("troll 3d6") << "d6" << "max 2d20" << "-2";
    }

    void buttonsEditWhatWasTyped()
    {
        const QString tag = QTest::currentDataTag();
        const Handful typed(QString(tag).remove("troll "), tag.startsWith("troll") ? Notation::Troll : Notation::Table);
        Handful handful = typed;
        handful.addDie(6);
        QTEST(handful.text(), "withD6");
        handful = typed;
        handful.setEdge(Edge::Advantage);
        QTEST(handful.text(), "withAdvantage");
        handful = typed;
        handful.setModifier(-2);
        QTEST(handful.text(), "withMinusTwo");
    }

    void theModifierChangesNothingElse()
    {
        Random random(5);
        QStringList texts = {"1-d6/2", "-d6/2", "troll 5 - d6 mod 4", "troll d6 - -d4", "troll if ?0.5 then 1 else d4"};
        while (texts.size() < 100) {
            texts << randomTable(random) << randomTroll(random);
        }
        int compared = 0;
        for (const QString &text : texts) {
            Expression typed;
            Fractions before;
            if (errorFrom([&] { before = fractionsOf(countOdds(typed = parsed(text), Budget(1e6))); }) ||
                typed.root.size != 1 || typed.root.op == Op::Compare || !typed.functions.empty()) {
                continue;
            }
            ++compared;
            Handful handful(QString(text).remove("troll "), typed.notation);
            handful.setModifier(handful.modifier() - 1);
            Fractions lowered;
            for (const auto &[result, share] : before) {
                lowered[{result.front() - 1}] = share;
            }
            const QString edited = handful.text().isEmpty() ? "0" : handful.text();
            QVERIFY2(fractionsOf(countOdds(parse(edited, typed.notation))) == lowered,
                     qPrintable(text + " became " + edited));
        }
        QVERIFY(compared > 30);
    }
};

GAMENIGHT_TEST(NotationTest)

} // namespace gamenight::dice

#include "notation_test.moc"
