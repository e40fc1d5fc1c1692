#include "bowling/sheet_samples.h"
#include "support/test_support.h"

namespace gamenight::bowling {

namespace {

/// The running totals as "20 39 ?".
QString runningTotals(const BowlingGame &game)
{
    QStringList totals;
    for (const Frame &frame : game.frames()) {
        totals << (frame.total ? QString::number(*frame.total) : "?");
    }
    return totals.join(' ');
}

BowlingGame withTenth(const QString &tenth, Rules rules = Rules::Standard)
{
    return parseMarks(QString(QString("-- ").repeated(lastFrame) + tenth), rules);
}

/// The textbook scorer, over a flat list of balls.
int scoreOfRolls(const std::vector<int> &rolls)
{
    int score = 0;
    size_t first = 0;
    for (int frame = 0; frame < 10; ++frame) {
        const int two = rolls.at(first) + rolls.at(first + 1);
        score += rolls[first] == 10 || two == 10 ? two + rolls.at(first + 2) : two;
        first += rolls[first] == 10 ? 1U : 2U;
    }
    return score;
}

} // namespace

class BowlingGameTest : public QObject
{
    Q_OBJECT

private slots:
    void aGameHasTenFramesOfTwoBallsOrOneThatFellsAllTen()
    {
        BowlingGame game = gameFromRolls({10, 3, 4});
        QCOMPARE(game.frames().at(0).balls, (std::vector{10}));
        QCOMPARE(game.frames().at(1).balls, (std::vector{3, 4}));
        for (int ball = 0; ball < 16; ++ball) {
            QVERIFY(!game.isComplete());
            QCOMPARE(game.rack(*game.nextPosition())->standing, ball % 2 == 0 ? 10 : 9);
            game.roll(1);
        }
        QVERIFY(game.isComplete());
        QCOMPARE(game.frames().size(), 10U);
    }

    void anOpenFrameScoresItsPinsASpareAddsOneBallAndAStrikeTwo_data()
    {
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QString>("totals");
        QTest::newRow("open") << "36" << "9";
        QTest::newRow("half a frame") << "3" << "?";
        QTest::newRow("spare waits") << "3/" << "?";
        QTest::newRow("spare") << "3/ 4" << "14 ?";
        QTest::newRow("strike waits") << "X 4" << "? ?";
        QTest::newRow("double") << "X X 4" << "24 ? ?";
        QTest::newRow("founding example") << "X 5/ 90" << "20 39 48";
        QTest::newRow("foul then ten is a spare") << "F/ 34" << "13 20";
        QTest::newRow("second-ball foul") << "X 7F" << "17 24";
        QTest::newRow("federation") << "X X X 72 (8)/ F9 X 7/ 9- XX8" << "30 57 76 85 95 104 124 143 152 180";
    }

    void anOpenFrameScoresItsPinsASpareAddsOneBallAndAStrikeTwo()
    {
        QFETCH(QString, marks);
        QTEST(runningTotals(parseMarks(marks)), "totals");
    }

    void theTenthEarnsFillBallsAndIsWorthItsPins_data()
    {
        QTest::addColumn<QString>("tenth");
        QTest::addColumn<int>("score");
        QTest::newRow("open") << "72" << 9;
        QTest::newRow("spare") << "7/2" << 12;
        QTest::newRow("strike, spare") << "X1/" << 20;
        QTest::newRow("three strikes") << "XXX" << 30;
        QTest::newRow("spare, strike") << "9/X" << 20;
        QTest::newRow("strike, gutter, spare") << "X-/" << 20;
    }

    void theTenthEarnsFillBallsAndIsWorthItsPins()
    {
        QFETCH(QString, tenth);
        QTEST(withTenth(tenth).score(), "score");
        QVERIFY(!withTenth(tenth.chopped(1)).isComplete());
        QCOMPARE(toMarks(withTenth(tenth)).section(' ', -1), tenth);
    }

    void scoreIsAnErrorBeforeTheGameIsOver()
    {
        BowlingGame game;
        for (int ball = 0; ball < 12; ++ball) {
            QVERIFY_THROWS_EXCEPTION(BowlingError, std::ignore = game.score());
            game.roll(10);
        }
        QCOMPARE(game.score(), 300);
    }

    void anImpossibleBallIsAnErrorAndChangesNothing_data()
    {
        QTest::addColumn<QString>("marks");
        QTest::addColumn<int>("pins");
        QTest::newRow("negative") << "" << -1;
        QTest::newRow("eleven") << "" << 11;
        QTest::newRow("more than stand") << "5" << 6;
        QTest::newRow("fill ball") << "XXXXXXXXX X5" << 6;
        QTest::newRow("after the end") << "XXXXXXXXX 72" << 0;
    }

    void anImpossibleBallIsAnErrorAndChangesNothing()
    {
        QFETCH(QString, marks);
        QFETCH(int, pins);
        BowlingGame game = parseMarks(marks);
        QVERIFY_THROWS_EXCEPTION(BowlingError, game.roll(pins));
        QCOMPARE(game, parseMarks(marks));
    }

    void aCorrectionKeepsLaterFramesAndClearsWhatBecomesImpossible_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("frame");
        QTest::addColumn<int>("pins");
        QTest::addColumn<QString>("after");
        QTest::newRow("opens a gap") << "X X 34" << 1 << 8 << "X 8? 34";
        QTest::newRow("second ball still fits") << "7/ 34" << 0 << 6 << "63 34";
        QTest::newRow("second ball too many") << "7/ 34" << 0 << 8 << "8? 34";
        QTest::newRow("becomes a strike") << "7- 34" << 0 << 10 << "X 34";
        QTest::newRow("second leave no longer fits") << "7[3-6-10]2[10]" << 0 << 6 << "62";
        QTest::newRow("tenth strike to 8") << "XXXXXXXXX XXX" << 9 << 8 << "X X X X X X X X X 8";
        QTest::newRow("fill ball no longer earned") << "XXXXXXXXX X1/" << 9 << 8 << "X X X X X X X X X 81";
    }

    void aCorrectionKeepsLaterFramesAndClearsWhatBecomesImpossible()
    {
        QFETCH(QString, before);
        QFETCH(int, frame);
        QFETCH(int, pins);
        BowlingGame game = parseMarks(before);
        game.setBall({frame, 0}, {pins});
        QTEST(toLosslessMarks(game), "after");
    }

    void aGapBorrowsNoBonusAndIsFilledByTheNextRoll()
    {
        BowlingGame game = parseMarks(u"X 8? 34");
        QVERIFY(game.hasGap());
        QCOMPARE(runningTotals(game), "? ? ?");
        QCOMPARE(runningTotals(parseMarks(u"5/ ? 34")), "? ? ?");
        game.roll(1);
        QCOMPARE(runningTotals(game), "19 28 35");
    }

    void knowsTheBestAndWorstStillPossible()
    {
        QCOMPARE(BowlingGame().maxPossible(), 300);
        QCOMPARE(parseMarks(u"X 5/ 90").maxPossible(), 258);
        QCOMPARE(parseMarks(u"7").maxPossible(), 290);
        QCOMPARE(parseMarks(u"X X 7").scoreSoFar(), 27 + 17 + 7);
    }

    void currentFrameScoringHasNoBonusBalls()
    {
        QCOMPARE(runningTotals(parseMarks(u"X 7/ 81 -/", Rules::CurrentFrame)), "30 47 56 66");
        QCOMPARE(parseMarks(u"XXXXXXXXXX", Rules::CurrentFrame).score(), 300);
        QCOMPARE(withTenth("9/", Rules::CurrentFrame).score(), 19);
        QVERIFY_THROWS_EXCEPTION(BowlingError, withTenth("XX", Rules::CurrentFrame));
    }

    void inNoTapNineOnAFreshRackIsAStrike()
    {
        QCOMPARE(parseMarks(u"999999999999", Rules::NoTap).score(), 300);
        QCOMPARE(toMarks(parseMarks(u"9 -9 F9 81", Rules::NoTap)), "X -9 F9 81");
        QCOMPARE(runningTotals(parseMarks(u"5/ 9 -9", Rules::NoTap)), "20 39 48");
        QCOMPARE(withTenth("9-9", Rules::NoTap).score(), 19);
    }

    void otherRulesKeepTheBallsThatStayPossible()
    {
        QCOMPARE(toMarks(parseMarks(u"9/ 72").withRules(Rules::NoTap)), "X 72");
        QCOMPARE(toMarks(parseMarks(u"9 72", Rules::NoTap).withRules(Rules::Standard)), "9? 72");
        QCOMPARE(withTenth("XXX").withRules(Rules::CurrentFrame).score(), 30);
    }

    void recognisesSplits()
    {
        int splits = 0;
        for (unsigned bits = 1; bits < 1024; ++bits) {
            splits += PinSet::fromBits(bits).isSplit() ? 1 : 0;
        }
        QCOMPARE(splits, 459);
        QVERIFY(PinSet({5, 6}).isSplit() && PinSet({3, 10}).isSplit());
        QVERIFY(!PinSet({2, 8}).isSplit() && !PinSet({4, 7}).isSplit());
        QCOMPARE(toMarks(parseMarks(u"8[7-10]1[7] 8[6-10]/ F8[7-10]")), "(8)1 8/ F8");
    }

    /// The counts are those of Cooper and Kennedy (OEIS A060853).
    void theHighestScoresAriseInTheKnownNumberOfWays()
    {
        QMap<int, int> ways;
        std::vector<BowlingGame> open{BowlingGame()};
        while (!open.empty()) {
            const BowlingGame game = open.back();
            open.pop_back();
            if (game.isComplete()) {
                ++ways[game.score()];
            } else if (game.maxPossible() >= 288) {
                for (int pins = 0; pins <= game.rack(*game.nextPosition())->standing; ++pins) {
                    open.emplace_back(game).roll(pins);
                }
            }
        }
        QCOMPARE((QList{ways[288], ways[289], ways[290], ways[300]}), (QList{12, 11, 11, 1}));
    }

    void seededGamesAgreeWithTheTextbookScorer()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            BowlingGame game;
            std::vector<int> rolls;
            int best = perfectScore;
            int earned = 0;
            while (const auto next = game.nextPosition()) {
                const Ball ball = samples::randomBall(random, *game.rack(*next));
                game.roll(ball);
                rolls.push_back(ball.pins);
                if (round % 10 == 0) {
                    QVERIFY(game.maxPossible() <= std::exchange(best, game.maxPossible()) && best >= earned);
                    QVERIFY(game.scoreSoFar() >= std::exchange(earned, game.scoreSoFar()));
                }
            }
            QCOMPARE(game.score(), scoreOfRolls(rolls));
            QCOMPARE(game.frames().back().total, game.score());
        }
    }

    void seededCorrectionsTouchOneFrameAndSurviveTheLosslessForm()
    {
        Random random(2);
        for (int round = 0; round < 150; ++round) {
            BowlingGame game(random.pick(allRules));
            for (int step = 0; step < 60; ++step) {
                const BallPosition box{random.between(0, lastFrame), random.between(0, 2)};
                const BowlingGame before = game;
                if (step % 9 == 0) {
                    game.clearBall(box);
                } else if (const auto rack = game.rack(box)) {
                    game.setBall(box, samples::randomBall(random, *rack));
                }
                QCOMPARE(parseMarks(toLosslessMarks(game), game.rules()), game);
                const BallPosition other{(box.frame + random.between(1, lastFrame)) % frameCount, random.between(0, 2)};
                QCOMPARE(game.ball(other), before.ball(other));
            }
        }
    }
};

GAMENIGHT_TEST(BowlingGameTest)

} // namespace gamenight::bowling

#include "bowling_game_test.moc"
