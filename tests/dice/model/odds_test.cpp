#include "dice/model/chances.h"
#include "dice/model/odds/big_int.h"
#include "dice/model/wording.h"
#include "dice/support/dice_support.h"

#include <QFile>
#include <QJsonDocument>

#include <cmath>

namespace gamenight::dice {

class OddsTest : public QObject
{
    Q_OBJECT

private slots:
    void smallOdds_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("2d3") << "2:1/9 3:2/9 4:1/3 5:2/9 6:1/9";
        QTest::newRow("d4r1r4") << "2:1/2 3:1/2";
        QTest::newRow("d2ro1") << "1:1/4 2:3/4";
        QTest::newRow("d4>3") << "0:3/4 1:1/4";
        QTest::newRow("-d3/2") << "-2:1/3 -1:2/3";
        QTest::newRow("troll count different 3d6") << "1:1/36 2:5/12 3:5/9";
        QTest::newRow("troll 2d2") << "{1, 1}:1/4 {1, 2}:1/2 {2, 2}:1/4";
        QTest::newRow("troll ?0.3") << "{}:7/10 1:3/10";
        QTest::newRow("troll repeat x:=d6 until 4<x") << "5:1/2 6:1/2";
        QTest::newRow("troll x:=d6; x-x") << "0:1";
        QTest::newRow("troll {1,1,2} pick 2") << "{1, 1}:1/3 {1, 2}:2/3";
        QTest::newRow("troll sum 2#choose {0,1,999}") << "0:1/9 1:2/9 2:1/9 999:2/9 1,000:2/9 1,998:1/9";
    }

    void smallOdds()
    {
        QFETCH(QString, expected);
        QCOMPARE(textOf(oddsOf(QTest::currentDataTag())), expected);
    }

    void means_data()
    {
        QTest::addColumn<double>("mean");
        QTest::newRow("troll sum largest 3 4d6") << 15869.0 / 1296;
        QTest::newRow("troll max 2d20") << 13.825;
        QTest::newRow("troll count 7<5d10") << 1.5;
        QTest::newRow("troll median 3d20") << 10.5;
        // None of these could be counted by listing its pools.
        QTest::newRow("1000d6") << 3500.0;
        QTest::newRow("60d20dh20dl20") << 210.0;
        QTest::newRow("100d6!") << 420.0;
        QTest::newRow("troll median 301d100") << 50.5;
        QTest::newRow("troll count 7<300d10") << 90.0;
        QTest::newRow("troll sum (100d6 drop {1,2})") << 300.0;
        QTest::newRow("troll count different 30d12") << 12 * (1 - std::pow(11.0 / 12, 30));
        QTest::newRow("troll count 1 = (4#(1..13) pick 13)") << 1.0;
        QTest::newRow("troll x := 60d10; (count 7<x) - (count 1=x)") << 12.0;
        QTest::newRow("troll sum foreach x in 100d6 do 2*x") << 700.0;
        QTest::newRow("troll sum 50#sum accumulate x:=d6 while x=6") << 210.0;
        QTest::newRow("troll sum (sum 5d6)d6") << 17.5 * 3.5;
    }

    void means()
    {
        QFETCH(double, mean);
        const double counted = chancesOf(parsed(QTest::currentDataTag())).mean;
        QVERIFY2(std::abs(counted - mean) < 1e-6, QByteArray::number(counted, 'g', 15));
    }

    void differentRoutesAgree_data()
    {
        QTest::addColumn<QString>("other");
        QTest::newRow("100d20kh50") << "troll sum largest 50 100d20";
        QTest::newRow("100d20kl50") << "1050 - 100d20dl50";
        QTest::newRow("troll x := 100d20; sum least 30 x") << "100d20dh70";
        QTest::newRow("troll sum largest 12 30#(2*d8)") << "2*30d8kh12";
        QTest::newRow("300d6") << "170d6+130d6";
        QTest::newRow("40d6ro<3") << "troll sum 40#(x:=d6; if 2<x then x else d6)";
        QTest::newRow("troll y := largest 3 60d6; sum y + 0 * max y") << "60d6kh3";
        QTest::newRow("troll sum largest 2 (20d6 U 20d6)") << "40d6kh2";
        QTest::newRow("troll count largest 10 (4<60d6)") << "troll min {10, count 4<60d6}";
        QTest::newRow("troll y := different 40d4; sum y + 0 * max y") << "troll sum different 40d4";
        QTest::newRow("troll 100d20 pick 2") << "troll 2d20";
        QTest::newRow("troll count maximal 50d6") << "troll count minimal 50d6";
    }

    void differentRoutesAgree()
    {
        QFETCH(QString, other);
        const Fractions odds = oddsOf(QTest::currentDataTag());
        QVERIFY(sumOf(odds) == 1);
        QVERIFY(odds == oddsOf(other));
    }

    void aThousandDiceFollowInclusionAndExclusion()
    {
        const auto odds = std::get<NumberOdds>(countOdds(parseTable("1000d6")));
        Budget budget;
        for (const qint64 excess : {0, 7, 1234, 2500, 4100}) {
            BigInt ways;
            for (qint64 over = 0; 6 * over <= excess; ++over) {
                ways += (over % 2 == 0 ? 1 : -1) * binomial(1000, over, budget) *
                        binomial(excess - 6 * over + 999, 999, budget);
            }
            QCOMPARE(odds.entries[excess].value, 1000 + excess);
            QVERIFY(odds.entries[excess].ways == ways);
        }
    }

    void lessThanABillionthIsCutOff_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"d2!", "20d6!kh5", "d10!>3", "d6!*d6!", "4d6!3kh2", "30d6!!kh3", "troll 2#accumulate x:=d3 until x<3",
              "troll sum 200#(1 + count accumulate x:=d2 while x=2)",
              "troll repeat y:=sum accumulate x:=d6 while x=6 until 40<y"}) {
            QTest::newRow(text) << text;
        }
    }

    void lessThanABillionthIsCutOff()
    {
        QFETCH(QString, text);
        const mpq_class cutOff = 1 - sumOf(oddsOf(text));
        QVERIFY(cutOff > 0);
        QVERIFY(cutOff < mpq_class(1, 1'000'000'000));
    }

    void anExplodingDieIsExactAsFarAsItGoes()
    {
        Fractions odds = oddsOf("d6!");
        QVERIFY(odds[{5}] == mpq_class(1, 6));
        QVERIFY(!odds.contains({6}));
        QVERIFY(odds[{20}] == mpq_class(1, 1296));
    }

    void spreadIsTheStandardDeviation()
    {
        QCOMPARE(chancesOf(parseTable("12d6+1000000000000")).standardDeviation, std::sqrt(35.0));
    }

    void aCountStopsWhenCancelled()
    {
        int asked = 0;
        const Budget budget(limits::work, [&] { return ++asked > 3; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(countOdds(parseTable("2000d6"), budget)));
        QCOMPARE(asked, 4);
    }

    void luckOfSixScores()
    {
        QCOMPARE(abilityScoresLuck(18).same, std::pow(1.0 / 1296, 6));
        QCOMPARE(abilityScoresLuck(108).same, std::pow(21.0 / 1296, 6));
        QCOMPARE(describeLuck(abilityScoresLuck(108), english()), "Very lucky: higher than 99.9999% of rolls.");
        QVERIFY(describeLuck(abilityScoresLuck(73), english()).startsWith("About average"));
    }

    void luckOfARoll()
    {
        const Chances d20 = chancesOf(parseTable("d20"));
        QCOMPARE(describeLuck(d20.luckOf(20), english()), "Very lucky: higher than 95% of rolls.");
        QCOMPARE(describeLuck(d20.luckOf(15), english()), "Lucky: higher than 70% of rolls.");
        QCOMPARE(describeLuck(d20.luckOf(10), english()), "About average: 45% of rolls are lower, 50% higher.");
        QCOMPARE(describeLuck(d20.luckOf(5), english()), "Unlucky: lower than 75% of rolls.");
        QCOMPARE(describeLuck(d20.luckOf(1), english()), "Very unlucky: lower than 95% of rolls.");
        QCOMPARE(shareOf(chancesOf(parseTable("2*d4")).luckOf(3), Reading::AtLeast), 0.75);
    }

    void oneRollAgainstAnother()
    {
        const Luck against = contest(chancesOf(parseTable("d6")), chancesOf(parseTable("d4")));
        QCOMPARE(against.higher, 6.0 / 24);
        QCOMPARE(against.same, 4.0 / 24);
        QCOMPARE(against.lower, 14.0 / 24);
    }

    void nothingPossibleIsShownAsNeverOrAlways()
    {
        QCOMPARE(percentText(0, english()), "0%");
        QCOMPARE(percentText(0.0004, english()), "0.04%");
        QCOMPARE(percentText(0.9996, english()), "99.96%");
        const Chances many = chancesOf(parseTable("1000d6"));
        QCOMPARE(percentText(many.luckOf(1000).same, english()), "<0.0001%");
        QCOMPARE(percentText(shareOf(many.luckOf(1001), Reading::AtLeast), english()), ">99.9999%");
        QCOMPARE(percentText(shareOf(many.luckOf(1000), Reading::AtLeast), english()), "100%");
    }
};

GAMENIGHT_TEST(OddsTest)

class DiceReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void oddsEqualIcepools()
    {
        QFile file(test::referencePath("dice/odds.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject cases = QJsonDocument::fromJson(file.readAll()).object();
        QVERIFY(!cases.isEmpty());
        for (const QString &text : cases.keys()) {
            const BigInt denominator(cases[text]["denominator"].toString().toStdString());
            const QJsonObject ways = cases[text]["ways"].toObject();
            Fractions expected;
            for (const QString &value : ways.keys()) {
                expected[{value.toLongLong()}] = fraction(BigInt(ways[value].toString().toStdString()), denominator);
            }
            QVERIFY2(oddsOf(text) == expected, qPrintable(text));
        }
    }
};

GAMENIGHT_TEST(DiceReferenceTest)

} // namespace gamenight::dice

#include "odds_test.moc"
