#include "bowling/model/marks.h"
#include "bowling/model/statistics.h"
#include "support/test_support.h"

namespace gamenight::bowling {

class BowlingStatisticsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRackOfTheTenthCounts_data()
    {
        QTest::addColumn<QString>("tenth");
        QTest::addColumn<QList<int>>("strikesRacksSparesChances");
        QTest::newRow("X7/") << "X7/" << QList{1, 2, 1, 1};
        QTest::newRow("XXX") << "XXX" << QList{3, 3, 0, 0};
        QTest::newRow("XX7") << "XX7" << QList{2, 3, 0, 0};
        QTest::newRow("7/X") << "7/X" << QList{1, 2, 1, 1};
        QTest::newRow("-/9") << "-/9" << QList{0, 2, 1, 1};
        QTest::newRow("72") << "72" << QList{0, 1, 0, 1};
    }

    void everyRackOfTheTenthCounts()
    {
        QFETCH(QString, tenth);
        BallStatistics balls;
        balls.add(parseMarks(QString(QString(lastFrame, '?') + tenth)));
        QTEST((QList{balls.strikes.made, balls.strikes.chances, balls.spares.made, balls.spares.chances}),
              "strikesRacksSparesChances");
    }

    void countsSplitsSinglePinsAndLeaves()
    {
        BallStatistics balls;
        balls.add(parseMarks(u"9[10]/ 9[10]- 9/ 8[7-10]1 (7)/ F9 X X 72 XX9[10]"));
        QCOMPARE(balls.strikes, (Rate{4, 12}));
        QCOMPARE(balls.spares, (Rate{3, 7}));
        QCOMPARE(balls.singlePins, (Rate{2, 3}));
        QCOMPARE(balls.knownSplits(), (Rate{2, 12}));
        BallStatistics countsOnly;
        countsOnly.add(parseMarks(u"8/ 72"));
        QVERIFY(!countsOnly.knownSplits().percent());
        QCOMPARE(balls.splitsConverted, (Rate{1, 2}));
        QCOMPARE(*balls.firstBallAverage(), (9 + 9 + 9 + 8 + 7 + 0 + 10 + 10 + 7 + 10 + 10 + 9) / 12.0);
        const auto leaves = balls.commonestLeaves(5);
        QCOMPARE(leaves.size(), 2U);
        QCOMPARE(leaves[0].pins, PinSet{10});
        QCOMPARE(leaves[0].times, 3);
        QCOMPARE(leaves[0].converted, (Rate{1, 2}));
    }

    void averagesDropFractionsAndASeriesIsThreeGamesOfANight()
    {
        ClubStatistics club;
        const QDate day(2026, 3, 3);
        club.add("Ann", {290});
        for (const int score : {100, 150, 200, 250}) {
            club.add("Ann", {score, day});
        }
        for (const int score : {280, 285}) {
            club.add("Ann", {score, day.addDays(7)});
        }
        club.add("Ann", {.score = 12, .date = day.addDays(7), .slot = {1, 1}});
        const BowlerStatistics &ann = club.bowlers().front();
        QCOMPARE(ann.pins, 1567);
        QCOMPARE(ann.average(), 195);
        QCOMPARE(ann.highGame, 290);
        QCOMPARE(ann.highSeries(), 450);
        QVERIFY(!ann.balls.strikes.percent());

        const auto points = ann.averageOverTime(10);
        QCOMPARE(points.size(), 2U);
        QCOMPARE(points[0].average, 175.0);
        QCOMPARE(points[1].average, 577 / 3.0);
        QCOMPARE(points[1].runningAverage, 1277 / 7.0);
        QCOMPARE(ann.averageOverTime(1).size(), 1U);
        QCOMPARE(ann.averageOverTime(1).front().games, 7);
    }

    void headToHeadPairsGamesBowledTogether()
    {
        ClubStatistics club;
        const QDate day(2026, 3, 3);
        const auto both = [&](GameResult ann, int bobsScore) {
            club.add("Ann", ann);
            ann.score = bobsScore;
            club.add("Bob", ann);
        };
        both({200}, 100);
        both({150, day}, 140);
        both({130, day}, 145);
        both({.score = 120, .date = day, .sheet = 7}, 120);
        both({.score = 180, .date = day, .number = 1, .slot = {1, 1}}, 170);
        club.add("Cy", {.score = 90, .date = day, .sheet = 8});
        const auto records = club.headToHead(club.bowlers().front());
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].opponent, "Bob");
        QCOMPARE((QList{records[0].won, records[0].lost, records[0].tied}), (QList{2, 1, 1}));
    }
};

GAMENIGHT_TEST(BowlingStatisticsTest)

} // namespace gamenight::bowling

#include "statistics_test.moc"
