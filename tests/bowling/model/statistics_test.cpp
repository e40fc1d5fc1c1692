#include "bowling/model/league/league.h"
#include "bowling/model/marks.h"
#include "bowling/model/statistics.h"
#include "bowling/model/trends.h"
#include "bowling/sheet_samples.h"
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
        QCOMPARE(balls.opens, (Rate{4, 10}));
        QCOMPARE((QList{balls.longestStrikeRun, balls.mostStrikes, balls.cleanGames}), (QList{2, 4, 0}));
        QCOMPARE(balls.atSinglePins.converted, (Rate{2, 3}));
        QCOMPARE(balls.knownSplits(), (Rate{2, 12}));
        BallStatistics countsOnly;
        countsOnly.add(parseMarks(u"8/ 72"));
        QVERIFY(!countsOnly.knownSplits().percent());
        QCOMPARE(balls.atSplits.converted, (Rate{1, 2}));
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
        QCOMPARE(ann.bestSeries()->date, day);
    }

    void aMissCostsItsPinsAndTheBonusesLost_data()
    {
        QTest::addColumn<QString>("marks");
        QTest::addColumn<double>("lost");
        QTest::newRow("the pin, and the next ball") << "9[10]- 7/" << 1.0 + 7;
        QTest::newRow("the pin twice after a strike") << "X 9[10]- X" << 1.0 + 1 + 10;
        QTest::newRow("in the tenth, a usual first ball") << QString("7/").repeated(9) + "9[10]-" << 1 + 7.2;
        QTest::newRow("a fill ball earns nothing more") << QString(10, 'X') + "9[10]-" << 1.0;
        QTest::newRow("a spare costs nothing") << "9[10]/ X" << 0.0;
    }

    void aMissCostsItsPinsAndTheBonusesLost()
    {
        QFETCH(QString, marks);
        BallStatistics balls;
        balls.add(parseMarks(marks));
        QTEST(balls.leaves.value(PinSet{10}.bits()).pinsLost, "lost");
    }

    void missesCostWhatRescoringThemAsSparesGains()
    {
        Random random(5);
        for (int round = 0; round < 90; ++round) {
            BowlingGame game(allRules.at(static_cast<size_t>(round % 3)));
            while (const auto next = game.nextPosition()) {
                // A strike starts the tenth, so that no spare calls for a ball that was not bowled.
                game.roll(*next == BallPosition{lastFrame, 0} ? Ball{.pins = pinCount}
                                                              : samples::randomBall(random, *game.rack(*next)));
            }
            int gained = 0;
            for (int frame = 0; frame < frameCount; ++frame) {
                const BallPosition last{frame, game.ballCount(frame) - 1};
                if (const Rack rack = *game.rack(last); !rack.fresh) {
                    BowlingGame spared = game;
                    spared.setBall(last, {.pins = rack.standing});
                    gained += spared.score() - game.score();
                }
            }
            BallStatistics balls;
            balls.add(game);
            QCOMPARE(balls.atSinglePins.pinsLost + balls.atSeveralPins.pinsLost + balls.atSplits.pinsLost, gained);
        }
    }

    void theLeaveToPractiseIsTheCostliestThatIsNoSplit()
    {
        BallStatistics balls;
        const BowlingGame game = parseMarks(u"8[7-10]- X 9[10]- 9[7]/ 9[7]/ 9[7]/ XXXXXX");
        for (int games = 0; games < fewestGamesToCoach; ++games) {
            QVERIFY(!balls.leaveToPractise());
            balls.add(game);
            balls.add(parseMarks(QString(12, 'X')));
        }
        QCOMPARE(balls.costliestLeaves().size(), 2U);
        QCOMPARE(balls.costliestLeaves().front().pins, (PinSet{7, 10}));
        QCOMPARE(balls.leaveToPractise()->pins, PinSet{10});
        // Games that record no leave do not thin the cost out.
        QCOMPARE(balls.costOfLeave(*balls.leaveToPractise()), 1.0 + 1 + 9);
        QCOMPARE(balls.cleanGames, fewestGamesToCoach);
    }

    void formIsTheLastTwelveGamesAndStartsAnewAfterASummer()
    {
        ClubStatistics club;
        for (int week = 0; week < 5; ++week) {
            for (int game = 0; game < 3; ++game) {
                club.add("Ann", {100 + 10 * week, QDate(2026, 5, 1).addDays(7 * week)});
            }
        }
        club.add("Ann", {200, QDate(2026, 9, 4)});
        QList<int> form;
        QList<int> starts;
        for (const FormPoint &point : formOverTime(club.bowlers().front())) {
            form << point.form.average();
            starts << (point.startsSpell ? 1 : 0);
        }
        QCOMPARE(form, (QList{100, 105, 110, 115, 125, 200}));
        QCOMPARE(starts, (QList{1, 0, 0, 0, 0, 1}));
    }

    void scoresAreSpreadAndComparedByTheirPlaceInTheNight()
    {
        ClubStatistics club;
        const QDate day(2026, 3, 3);
        for (const GameResult &result : {GameResult{130, day, 2},
                                         {109, day, 1},
                                         {150, day, 3},
                                         {111, day.addDays(7)},
                                         {139, day.addDays(7)},
                                         {110, day.addDays(14)}}) {
            club.add("Ann", result);
        }
        const ScoreSpread spread = scoreSpread(club.bowlers().front());
        QCOMPARE((QList{spread.lowest, spread.width, spread.usualLow, spread.usualHigh}), (QList{100, 10, 110, 139}));
        QCOMPARE(spread.games, (std::vector{1, 2, 0, 2, 0, 1}));
        const auto games = byGameOfNight(club.bowlers().front());
        QCOMPARE((QList{games[1].pins, games[2].pins, games[3].pins}), (QList{109 + 111, 130 + 139, 150}));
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
        league.teams = {{.id = 0}, {.id = 1}, {.id = 2}};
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
