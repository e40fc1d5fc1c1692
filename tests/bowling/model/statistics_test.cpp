#include "bowling/model/league/league.h"
#include "bowling/model/marks.h"
#include "bowling/model/statistics.h"
#include "support/test_support.h"

namespace gamenight::bowling {

class BowlingStatisticsTest : public QObject
{
    Q_OBJECT

    /// "Bob 2-1-0": won, lost and tied.
    static QString rivalsOf(const ClubStatistics &club, size_t bowler)
    {
        QStringList rivals;
        for (const HeadToHead &record : club.headToHead(club.bowlers().at(bowler))) {
            rivals << record.opponent << QString("%1-%2-%3").arg(record.won).arg(record.lost).arg(record.tied);
        }
        return rivals.join(' ');
    }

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
        club.add("Cy", {.score = 90, .date = day, .sheet = 8});
        const auto records = club.headToHead(club.bowlers().front());
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].opponent, "Bob");
        QCOMPARE((QList{records[0].won, records[0].lost, records[0].tied}), (QList{1, 1, 1}));
    }

    void inALeagueOnlyOpponentsMeet()
    {
        ClubStatistics club;
        const auto bowl = [&](const QString &name, int team, int week, int game, int score) {
            club.add(name, {.score = score, .number = game, .slot = {7, week, team}});
        };
        for (const int week : {1, 2, 3}) {
            bowl("Ann", 0, week, 1, 150);
            bowl("Mate", 0, week, 1, 100);
            bowl("Bob", 1, week, 1, 140);
            bowl("Cy", 2, week, 1, 160);
        }
        bowl("Substitute", 1, 1, 2, 200);
        QCOMPARE(club.leagues(), QList<qint64>{7});
        QCOMPARE(rivalsOf(club, 0), "");

        League league;
        league.id = 7;
        league.weeks = {
            {.matches = {{0, 1}, {2, noTeam}}}, {.matches = {{2, 0}, {1, noTeam}}}, {.matches = {{1, 2}, {0, noTeam}}}};
        club.setSchedule(league);
        QCOMPARE(rivalsOf(club, 0), "Bob 1-0-0 Cy 0-1-0");
        QCOMPARE(rivalsOf(club, 2), "Ann 0-1-0 Cy 0-1-0 Mate 1-0-0");
    }

    void twoLinesOfOneBowlerReadAlikeFromBothSides()
    {
        ClubStatistics club;
        club.add("Ann", {.score = 200, .sheet = 7});
        club.add("Bob", {.score = 150, .sheet = 7});
        club.add("Ann", {.score = 100, .sheet = 7});
        QCOMPARE(rivalsOf(club, 0), "Bob 1-0-0");
        QCOMPARE(rivalsOf(club, 1), "Ann 0-1-0");
    }

    void aSeriesGoesByTheNumbersOfTheGames()
    {
        const auto highSeries = [](const QList<std::pair<int, int>> &numbersAndScores) {
            ClubStatistics club;
            for (const auto &[number, score] : numbersAndScores) {
                club.add("Ann", {score, QDate(2026, 3, 3), number});
            }
            return club.bowlers().front().highSeries();
        };
        QCOMPARE(highSeries({{4, 250}, {3, 200}, {2, 150}, {1, 100}}), 100 + 150 + 200);
        // Two sessions on one day.
        QCOMPARE(highSeries({{1, 100}, {2, 110}, {3, 250}, {1, 130}, {2, 140}, {3, 200}}), 130 + 140 + 200);
    }

    void aRecentPeriodIncludesToday()
    {
        const QDate today(2026, 4, 30);
        QCOMPARE(firstDayOf(RecentPeriod::ThirtyDays, today), QDate(2026, 4, 1));
        QCOMPARE(firstDayOf(RecentPeriod::ThreeMonths, today), QDate(2026, 2, 1));
        QCOMPARE(firstDayOf(RecentPeriod::TwelveMonths, today), QDate(2025, 5, 1));
    }
};

GAMENIGHT_TEST(BowlingStatisticsTest)

} // namespace gamenight::bowling

#include "statistics_test.moc"
