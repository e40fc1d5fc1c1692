#include "slalom/model/autopilot.h"
#include "slalom/model/run.h"
#include "support/test_support.h"

namespace gamenight::slalom {
namespace {

using std::chrono::milliseconds;

void passTime(Run &run, int hundredths)
{
    for (; hundredths > 0; --hundredths) {
        run.advance(milliseconds(10), autopilot);
    }
}

} // namespace

class SlalomRunTest : public QObject
{
    Q_OBJECT

private slots:
    void theResultIsTheSameAtAnyFrameRate()
    {
        const Replay expected = solve({Level::Black, 5});
        for (const int rate : {30, 60, 144}) {
            Run run(expected.course);
            run.start();
            int frames = 0;
            for (; !run.game().isOver(); ++frames) {
                run.advance(std::chrono::nanoseconds(1'000'000'000 / rate), autopilot);
            }
            QCOMPARE(run.game().result(), expected.play());
            QCOMPARE(run.replay().keys, expected.keys);
            // It takes as long in real time too: the countdown's 1.5 s and the clock's, to within a frame.
            QVERIFY(qAbs(1.0 * frames / rate - (1.5 + run.game().ticks() / 100.0)) < 1.01 / rate);
        }
    }

    void itCountsDownAtTheStartAndAfterAPause()
    {
        Run run({});
        passTime(run, 50);
        QCOMPARE(run.phase(), Phase::Ready);
        for (const int skied : {0, 40}) {
            run.start();
            for (const int beat : {3, 2, 1}) {
                QCOMPARE(run.countdown(), beat);
                passTime(run, 50);
            }
            QCOMPARE(run.game().ticks(), skied);
            passTime(run, 40);
            run.pause();
            passTime(run, 100);
            QCOMPARE(run.game().ticks(), skied + 40);
            QVERIFY(!run.needsTime());
        }
    }

    void aStallIsNotCaughtUp()
    {
        Run run({});
        run.start();
        passTime(run, 150);
        run.advance(std::chrono::seconds(5), autopilot);
        QCOMPARE(run.game().ticks(), 10);
    }

    void theGhostRetracesItsRun()
    {
        const Replay replay = solve({Level::Red, 2});
        Run run(replay.course, {Ghost(replay, replay.course)});
        run.start();
        while (run.needsTime()) {
            passTime(run, 1);
            QCOMPARE(run.ghosts().at(0).place(), run.game().skier().place);
        }
        QCOMPARE(run.phase(), Phase::Ended);
    }

    void aGhostFromAnotherLevelKeepsToThisOnesPace()
    {
        // Black is twice as fast as green.
        const Replay slow = solve({Level::Green, 2});
        Ghost ghost(slow, {Level::Black, 2});
        SlalomGame twin(slow.course);
        for (int tick = 0; tick < 300; ++tick) {
            ghost.step();
            slow.step(twin);
            slow.step(twin);
            QCOMPARE(ghost.place(), twin.skier().place);
        }
        QCOMPARE(ghost.tickAt(0), twin.split(0).value().tick / 2);
    }

    void aPauseMakesARunPracticeOnceTheSkierIsUnderWay()
    {
        for (const auto &[mode, allowed] : {std::pair(Mode::Classic, 0), std::pair(Mode::Endless, 3)}) {
            Run run({Level::Green, 1, mode});
            run.start();
            passTime(run, 100);
            for (int pauses = 0; pauses <= allowed + 1; ++pauses) {
                run.pause();
                QCOMPARE(run.replay().isPractice(), pauses > allowed);
                run.start();
                passTime(run, 160);
            }
        }
    }

    void aThrownSnowballIsInTheReplay()
    {
        const auto straight = [](const SlalomGame &) { return Steer::None; };
        Run run({Level::Green, 1});
        QVERIFY(!run.throwSnowball(250, 300));
        run.start();
        passTime(run, 160);
        QVERIFY(run.throwSnowball(250, 300));
        Run again(run.replay().course);
        again.follow(run.replay());
        again.start();
        for (Run *each : {&run, &again}) {
            while (each->needsTime()) {
                each->advance(milliseconds(50), straight);
            }
            QCOMPARE(each->game().obstacle(), Obstacle::Snowball);
            QCOMPARE(each->game().result(), run.replay().play());
        }
    }

    void anyKeysReplayToTheSameEnd()
    {
        Random random(4);
        for (quint64 seed = 0; seed < 150; ++seed) {
            SlalomGame game({random.pick(allLevels), seed, seed % 2 == 0 ? Mode::Classic : Mode::Race});
            Replay replay = {game.course().id()};
            for (Steer steer = Steer::None; !game.isOver(); game.step(steer)) {
                steer = random.below(12) == 0 ? static_cast<Steer>(random.between(-1, 4)) : steer;
                replay.record(game.ticks(), steer);
                QVERIFY(game.skier().place.x > fine(skierRadius) && game.skier().place.x < fine(500 - skierRadius));
            }
            QCOMPARE(replay.play(), game.result());
        }
    }

    void theClockShowsHundredthsAndMinutes()
    {
        QCOMPARE(clockText(5, QLocale::c()), "0.05");
        QCOMPARE(clockText(5999, QLocale::c()), "59.99");
        QCOMPARE(clockText(12304, QLocale::c()), "2:03.04");
        QCOMPARE(clockText(5, QLocale::French), "0,05");
    }
};

GAMENIGHT_TEST(SlalomRunTest)

} // namespace gamenight::slalom

#include "run_test.moc"
