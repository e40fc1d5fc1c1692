#include "dice/cli/commands.h"
#include "dice/support/dice_support.h"

#include <QJsonArray>

namespace gamenight::dice {

class DiceCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRollListsItsDice()
    {
        const QJsonArray rolls =
            run({"roll", "4d6kh3", "--seed", "7", "--times", "50", "--json"}).json()["rolls"].toArray();
        QCOMPARE(rolls.size(), 50);
        for (const QJsonValue roll : rolls) {
            QList<int> kept;
            int dropped = 0;
            for (const QJsonValue die : roll["dice"].toArray()) {
                QCOMPARE(die["sides"].toInt(), 6);
                if (die["kept"].toBool()) {
                    kept << die["value"].toInt();
                } else {
                    dropped = die["value"].toInt();
                }
            }
            QCOMPARE(kept.size(), 3);
            QVERIFY(dropped >= 1 && dropped <= std::ranges::min(kept));
            QCOMPARE(roll["total"].toInt(), kept[0] + kept[1] + kept[2]);
        }
    }

    void aSeedGivesTheDiceOfItsGenerator()
    {
        Random random(7);
        const int first = random.between(1, 20);
        const int second = random.between(1, 20);
        QCOMPARE(run({"roll", "2d20", "--seed=7"}).out,
                 QString("%1  [%2, %3]\n").arg(first + second).arg(first).arg(second));
        QVERIFY(run({"roll", "40d20"}).out != run({"roll", "40d20"}).out);
    }

    void aRollSaysWhichFacesItRerollsOrCounts()
    {
        QVERIFY(run({"roll", "4d6r<3"}).out.contains("re-roll any that shows 2 or less until it does not"));
        QVERIFY(run({"roll", "5d10>8"}).out.contains("count those that show 9 or more"));
        QVERIFY(run({"roll", "3d1+2>=5"}).out.endsWith("\n1 (Success with 5)  [1, 1, 1]\n"));
        QCOMPARE(run({"roll", "3d1+2>5", "--json"}).json()["rolls"][0]["compared"].toInt(), 5);
    }

    void aPairIsNamedInJson()
    {
        QCOMPARE(run({"roll", "--troll", "[1, {2,3}]", "--json"}).json()["rolls"][0]["total"].toObject(),
                 (QJsonObject{{"pair", QJsonArray{1, QJsonArray{2, 3}}}}));
    }

    void oddsAreDecimalStrings()
    {
        const QJsonObject odds = run({"odds", "4d6kh3", "--json"}).json();
        QCOMPARE(odds["denominator"].toString(), "1296");
        QCOMPARE(odds["cut_off"].toString(), "0");
        QCOMPARE(odds["mean"].toDouble(), 15869.0 / 1296);
        QCOMPARE(odds["outcomes"][1].toObject(), (QJsonObject{{"value", 4}, {"ways", "4"}}));
    }

    void printedOddsAreThoseCounted_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"100d6", "3d6", "-d4", "7", "3d6!", "d4*d4", "d6min2max5"}) {
            QTest::newRow(text) << text;
        }
    }

    void printedOddsAreThoseCounted()
    {
        QFETCH(QString, text);
        const QJsonObject odds = run({"odds", text, "--json"}).json();
        const auto share = [&](const QJsonValue &ways) {
            return fraction(BigInt(ways.toString().toStdString()),
                            BigInt(odds["denominator"].toString().toStdString()));
        };
        Fractions printed;
        for (const QJsonValue outcome : odds["outcomes"].toArray()) {
            printed[{outcome["value"].toInteger()}] = share(outcome["ways"]);
        }
        QVERIFY(printed == oddsOf(text));
        QVERIFY(sumOf(printed) + share(odds["cut_off"]) == 1);
    }

    void poolsAreSortedArrays()
    {
        const QJsonObject odds = run({"odds", "--troll", "2d2", "--json"}).json();
        QVERIFY(odds["mean"].isNull());
        QCOMPARE(odds["outcomes"][1].toObject(), (QJsonObject{{"value", QJsonArray{1, 2}}, {"ways", "2"}}));
        const QJsonObject rolls = run({"roll", "--troll", "{3,1}", "--json"}).json();
        QCOMPARE(rolls["rolls"][0]["total"].toArray(), (QJsonArray{1, 3}));
    }

    void oddsForPeople()
    {
        QCOMPARE(run({"odds", "d2"}).out.simplified(),
                 "Roll a die with 2 sides. Mean 1.50, spread 0.50 Result Exactly At least At most "
                 "1 50.00% 100% 50.00% " +
                     QString(30, '#') + " 2 50.00% 50.00% 100% " + QString(30, '#'));
    }

    void aMistakeIsPointedAt()
    {
        const auto result = run({"roll", "2d6+q", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "");
        QVERIFY(result.err.startsWith("Column 5: Expected"));
        QVERIFY(result.err.endsWith("\n  2d6+q\n      ^\n"));
        QVERIFY(run({"odds", "--troll", "x := d6;\nx + y"}).err.startsWith("Line 2, column 5: "));
    }

    void theWrongNotationIsNamed()
    {
        QVERIFY(run({"odds", "sum 3d6"}).err.contains("add --troll"));
        QVERIFY(run({"odds", "--troll", "4d6kh3"}).err.contains("leave out --troll"));
        QVERIFY(!run({"odds", "d0"}).err.contains("--troll"));
        QVERIFY(!run({"odds", "4d6 drop 1"}).err.contains("--troll"));
    }

    void aSeriesThatFailsPrintsNothing()
    {
        for (const char *text : {"1/(d20-1)", "10000d6"}) {
            const auto result = run({"roll", text, "--times", "1000000", "--seed", "1", "--json"});
            QCOMPARE(result.status, 1);
            QCOMPARE(result.out, "");
        }
    }

private:
    static test::CommandResult run(const QStringList &arguments)
    {
        return test::runCommand(commands(), QStringList{"dice"} + arguments);
    }
};

GAMENIGHT_TEST(DiceCommandsTest)

} // namespace gamenight::dice

#include "dice_commands_test.moc"
