#include "slalom/model/autopilot.h"
#include "support/test_support.h"

namespace gamenight::slalom {
namespace {

constexpr Pace steadyPace = {200, 200};

/// Ten gates, 300 pixels apart from y = 300, with these left flags; the last one given repeats.
std::deque<Leg> gatesAt(const QList<int> &lefts, Pace pace = steadyPace)
{
    std::deque<Leg> legs;
    for (int number = 0; number < 10; ++number) {
        legs.push_back({number, pace, {qint64{300} * (number + 1), lefts.value(number, lefts.last())}});
    }
    return legs;
}

void holdKey(SlalomGame &game, Steer steer, int ticks)
{
    for (; ticks > 0; --ticks) {
        game.step(steer);
    }
}

SlalomGame runStraight(const std::deque<Leg> &legs)
{
    SlalomGame game{Course(legs)};
    holdKey(game, Steer::None, 2000);
    return game;
}

} // namespace

class SlalomGameTest : public QObject
{
    Q_OBJECT

private slots:
    void leftMovesLeftAndRightMovesRightFromTheFirstTick()
    {
        SlalomGame game(Course(gatesAt({190})));
        game.step(Steer::Left);
        QVERIFY(game.skier().place.x < fine(250));
        holdKey(game, Steer::Left, 20);
        const qint64 turned = game.skier().place.x;
        game.step(Steer::Right);
        QVERIFY(game.skier().place.x > turned);
    }

    void aKeyHeldForHalfASecondMovesByHalfTheTurningSpeed()
    {
        SlalomGame game(Course(gatesAt({190})));
        holdKey(game, Steer::Right, 50);
        holdKey(game, Steer::None, 20);
        QCOMPARE(game.skier().place.x, fine(350));
    }

    void theSkierCannotLeaveTheField()
    {
        for (const Steer steer : {Steer::Left, Steer::Right}) {
            SlalomGame game(Course(gatesAt({190})));
            holdKey(game, steer, 400);
            QVERIFY(!game.isOver());
            QCOMPARE(game.skier().place.x, fine(steer == Steer::Left ? 24 : 476));
        }
    }

    void theSpriteFollowsTheKeyHeld()
    {
        SlalomGame game(Course(gatesAt({190})));
        QCOMPARE(game.pose(), Pose::Straight);
        holdKey(game, Steer::Left, 10);
        QCOMPARE(game.pose(), Pose::Left);
        game.step(Steer::Right);
        QCOMPARE(game.pose(), Pose::Right);
        game.step(Steer::None);
        QCOMPARE(game.pose(), Pose::Straight);
    }

    void theScoreGoesUpByOneForEachGatePassed()
    {
        SlalomGame game(Course(gatesAt({190, 20, 190, 360})));
        for (const int score : {1, 1, 2, 2}) {
            holdKey(game, Steer::None, 150);
            QCOMPARE(game.score(), score);
        }
        QCOMPARE(game.gatesLeft(), 6);
        QCOMPARE(game.mark(0), GateMark::Passed);
        QCOMPARE(game.mark(1), GateMark::Missed);
        QCOMPARE(game.mark(4), GateMark::Ahead);
    }

    void theRunEndsAfterTheTenthGatePassedOrMissed()
    {
        // 3,000 pixels at 200 a second.
        QCOMPARE(runStraight(gatesAt({190})).result(), (Result{10, 1500, Outcome::Finished}));
        QCOMPARE(runStraight(gatesAt({20})).result(), (Result{0, 1500, Outcome::Finished}));
    }

    void onlyAFinishWithNoMissIsFlawless()
    {
        QVERIFY(runStraight(gatesAt({190})).isFlawless());
        QVERIFY(!runStraight(gatesAt({20, 190})).isFlawless());
        QVERIFY(!runStraight(gatesAt({190, 250})).isFlawless());
        QVERIFY(!SlalomGame(Course(gatesAt({190}))).isFlawless());
    }

    void hittingAFirOrAFlagShowsTheFallenSkierAndEndsTheRun_data()
    {
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("firX");
        QTest::addColumn<Obstacle>("obstacle");
        // The skier is at x = 250 and 10 wide each way; a pole is 3, and a trunk 9.
        QTest::newRow("left pole, from inside") << 238 << 30 << Obstacle::Flag;
        QTest::newRow("left pole, from outside") << 262 << 30 << Obstacle::Flag;
        QTest::newRow("right pole") << 142 << 30 << Obstacle::Flag;
        QTest::newRow("under the flag's cloth") << 237 << 30 << Obstacle::None;
        QTest::newRow("trunk") << 190 << 268 << Obstacle::Fir;
        QTest::newRow("under the branches") << 190 << 269 << Obstacle::None;
    }

    void hittingAFirOrAFlagShowsTheFallenSkierAndEndsTheRun()
    {
        QFETCH(int, left);
        QFETCH(int, firX);
        QFETCH(Obstacle, obstacle);
        std::deque<Leg> legs = gatesAt({left});
        legs.front().firs = {{firX, 150}};
        const SlalomGame game = runStraight(legs);
        const bool falls = obstacle != Obstacle::None;
        QCOMPARE(game.obstacle(), obstacle);
        QCOMPARE(game.pose(), falls ? Pose::Fallen : Pose::Straight);
        QCOMPARE(game.result().outcome, falls ? Outcome::Fell : Outcome::Finished);
        QCOMPARE(game.score(), falls ? 0 : 10);
    }

    void aFallenSkierCannotMove()
    {
        SlalomGame game = runStraight(gatesAt({250}));
        const SlalomGame fallen = game;
        holdKey(game, Steer::Left, 50);
        QCOMPARE(game.pose(), Pose::Fallen);
        QCOMPARE(game.skier(), fallen.skier());
        QCOMPARE(game.result(), fallen.result());
    }

    void nothingIsTunnelledThrough()
    {
        // At 70 pixels a tick, no tick ends within reach of the pole at y = 300.
        QCOMPARE(runStraight(gatesAt({238}, {7000, 200})).obstacle(), Obstacle::Flag);
    }

    void aSnowballsHitMakesTheSkierFall_data()
    {
        QTest::addColumn<Side>("side");
        QTest::addColumn<int>("aim");
        QTest::addColumn<Obstacle>("obstacle");
        // Seen from the skier the ball slants by 5 to 4, so its reach across is 16 x sqrt(1 + 25/16) = 25.6.
        QTest::newRow("from the left") << Side::Left << 250 << Obstacle::Snowball;
        QTest::newRow("from the right") << Side::Right << 250 << Obstacle::Snowball;
        QTest::newRow("graze") << Side::Left << 275 << Obstacle::Snowball;
        QTest::newRow("passes ahead") << Side::Left << 276 << Obstacle::None;
        QTest::newRow("passes behind") << Side::Left << 224 << Obstacle::None;
    }

    void aSnowballsHitMakesTheSkierFall()
    {
        QFETCH(Side, side);
        QFETCH(int, aim);
        QFETCH(Obstacle, obstacle);
        std::deque<Leg> legs = gatesAt({190});
        legs[1].child = Child{side, 450, aim};
        const SlalomGame game = runStraight(legs);
        QCOMPARE(game.obstacle(), obstacle);
        QCOMPARE(game.pose() == Pose::Fallen, obstacle == Obstacle::Snowball);
    }

    void aCleanLineWins()
    {
        SlalomGame weaver(Course(gatesAt({190})));
        while (!weaver.isOver()) {
            weaver.step(weaver.ticks() % 20 < 10 ? Steer::Left : Steer::Right);
        }
        QCOMPARE(weaver.score(), 10);
        QVERIFY(runStraight(gatesAt({190})).result().beats(weaver.result()));
    }

    void resultsRankByGatesThenDistanceThenTime()
    {
        const std::vector<Result> bestFirst = {{10, 2000, Outcome::Finished},  {9, 1500, Outcome::Finished},
                                               {9, 1600, Outcome::Finished},   {9, 1450, Outcome::Fell, 9000},
                                               {9, 1400, Outcome::Fell, 8000}, {9, 1410, Outcome::Fell, 8000},
                                               {1, 300, Outcome::Finished}};
        for (std::size_t a = 0; a < bestFirst.size(); ++a) {
            for (std::size_t b = 0; b < bestFirst.size(); ++b) {
                QCOMPARE(bestFirst[a].beats(bestFirst[b]), a < b);
            }
        }
    }

    void ofEqualScoresTheFarthestFallWins()
    {
        std::deque<Leg> early = gatesAt({190});
        std::deque<Leg> late = early;
        early.front().firs = {{250, 100}};
        late.front().firs = {{250, 200}};
        QVERIFY(runStraight(late).result().beats(runStraight(early).result()));
        QVERIFY(!runStraight(early).result().beats(runStraight(late).result()));
    }

    void straightSkisBuildSpeedAndTurnsScrubItOff()
    {
        constexpr Pace pace = {200, 200, true};
        Skier skier;
        while (skier.place.y < fine(420)) {
            skier.step(Steer::None, pace);
        }
        // After one length of its memory, 1 - 1/e of the 24% that there is to gain.
        QCOMPARE(skier.speed(pace), 230);
        for (int tick = 0; tick < 205; ++tick) {
            skier.step(tick < 200 ? Steer::Left : Steer::None, pace);
        }
        QVERIFY(skier.lean == 0 && skier.speed(pace) < 200);
    }

    void brushingAPoleAddsSpeed_data()
    {
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("side");
        // The skier is at x = 250, and brushes from 34 pixels.
        QTest::newRow("left pole") << 216 << int(Side::Left);
        QTest::newRow("just clear of it") << 215 << -1;
        QTest::newRow("right pole") << 164 << int(Side::Right);
        QTest::newRow("outside the gate") << 270 << -1;
    }

    void brushingAPoleAddsSpeed()
    {
        QFETCH(int, left);
        QFETCH(int, side);
        constexpr Pace pace = {200, 200, true};
        const SlalomGame game = runStraight(gatesAt({left}, pace));
        const std::optional<Side> brushed = game.split(0).value().crossing.brushed;
        QCOMPARE(brushed ? int(*brushed) : -1, side);
        QCOMPARE(game.ticks() < runStraight(gatesAt({190}, pace)).ticks(), side >= 0);
    }

    void aTuckIsFasterAndSteersLessButOnlyInARace()
    {
        for (const bool race : {true, false}) {
            SlalomGame game(Course(gatesAt({190}, {200, 200, false, race})));
            holdKey(game, Steer::Tuck, 20);
            const Point before = game.skier().place;
            holdKey(game, Steer::Tuck, 10);
            QCOMPARE(game.skier().place.y - before.y, fine(race ? 25 : 20));
            holdKey(game, Steer::TuckRight, 50);
            QCOMPARE(game.pose(), Pose::Right);
            holdKey(game, Steer::Tuck, 10);
            QCOMPARE(game.skier().place.x, fine(race ? 295 : 350));
        }
    }

    void aThrownSnowballIsSeenComingKeepsOffTheGatesAndHits()
    {
        SlalomGame game(Course(gatesAt({190})));
        // Aimed at the skier's feet, it goes 280 pixels ahead, and then 90 past the gate that is there.
        QVERIFY(game.throwSnowball(100, 0));
        QCOMPARE(game.throws().at(0).y, 390);
        QVERIFY(!game.throwSnowball(100, 450));
        holdKey(game, Steer::None, 200);
        QVERIFY(game.throwSnowball(250, 750));
        holdKey(game, Steer::None, 200);
        QCOMPARE(game.obstacle(), Obstacle::Snowball);
        QCOMPARE(game.score(), 2);
    }

    void onlyThreeSnowballsCanBeThrown()
    {
        SlalomGame game(Course(gatesAt({190})));
        for (; !game.isOver(); game.step(Steer::None)) {
            game.throwSnowball(60, 0);
        }
        QCOMPARE(game.score(), 10);
        QCOMPARE(std::ssize(game.throws()), 3);
    }

    void anEndlessSlopeSpeedsUpAndKeepsOnlyWhatIsNear()
    {
        for (const Level level : allLevels) {
            SlalomGame game({level, 3, Mode::Endless});
            const int firstSpeed = game.currentLeg().pace.speed;
            while (game.score() < 150) {
                game.step(autopilot(game));
                QVERIFY(!game.isOver() && game.misses() == 0);
                QVERIFY(game.course().legs().size() <= 8);
            }
            QVERIFY(firstSpeed <= 380 && game.currentLeg().pace.speed == 480);
            QVERIFY(!game.gatesLeft());
        }
    }

    void anEndlessRunEndsAtTheThirdMiss()
    {
        int finished = 0;
        for (quint64 seed = 0; seed < 30; ++seed) {
            SlalomGame game({Level::Green, seed, Mode::Endless});
            QCOMPARE(game.missesLeft(), 3);
            holdKey(game, Steer::None, 5000);
            QVERIFY(game.isOver());
            QCOMPARE(game.misses() == 3, game.result().outcome == Outcome::Finished);
            finished += game.misses() == 3 ? 1 : 0;
        }
        QVERIFY(finished > 0);
        QVERIFY(!SlalomGame(CourseId{}).missesLeft());
    }
};

GAMENIGHT_TEST(SlalomGameTest)

} // namespace gamenight::slalom

#include "slalom_game_test.moc"
