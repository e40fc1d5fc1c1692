#include "common/model/error.h"
#include "slalom/model/autopilot.h"
#include "slalom/model/party.h"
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
        Run run(replay.course, replay);
        run.start();
        while (run.needsTime()) {
            passTime(run, 1);
            QVERIFY(run.ghost() && run.ghost()->game.skier() == run.game().skier());
        }
        QCOMPARE(run.phase(), Phase::Ended);
    }

    void anyKeysReplayToTheSameEnd()
    {
        Random random(4);
        for (quint64 seed = 0; seed < 300; ++seed) {
            SlalomGame game({random.pick(allLevels), seed});
            Replay replay = {game.course().id()};
            for (Steer steer = Steer::None; !game.isOver(); game.step(steer)) {
                steer = random.below(12) == 0 ? static_cast<Steer>(random.between(-1, 1)) : steer;
                replay.record(game.ticks(), steer);
                QVERIFY(game.skier().place.x > fine(skierRadius) && game.skier().place.x < fine(500 - skierRadius));
            }
            QCOMPARE(replay.play(), game.result());
        }
    }

    void theClockShowsHundredthsAndMinutes()
    {
        QCOMPARE(clockText(5), "0.05");
        QCOMPARE(clockText(5999), "59.99");
        QCOMPARE(clockText(12304), "2:03.04");
    }

    void aPartyTakesTwoToEightDifferentNames()
    {
        QCOMPARE(Party({" Ann ", "", "Bo"}).players(), (QStringList{"Ann", "Bo"}));
        QCOMPARE(Party(QString("a b c d e f g h").split(' ')).players().size(), 8);
        QVERIFY_THROWS_EXCEPTION(Error, Party({"Ann", " "}));
        QVERIFY_THROWS_EXCEPTION(Error, Party({"Ann", "Bo", "ann"}));
        QVERIFY_THROWS_EXCEPTION(Error, Party(QString("a b c d e f g h i").split(' ')));
    }

    void aPartyRanksItsPlayersAndTiesShareAPlace()
    {
        Party party({"Ann", "Bo", "Cy", "Di"});
        for (const int score : {4, 9, 9, 5}) {
            QVERIFY(!party.isOver());
            party.record({}, {score, 1000, Outcome::Finished});
            QCOMPARE(party.isTied(), party.standings().size() >= 3);
        }
        QVERIFY(party.isOver());
        QStringList ranking;
        for (const Party::Standing &standing : party.standings()) {
            ranking += QString::number(standing.place) + standing.replay.player;
        }
        QCOMPARE(ranking, (QStringList{"1Bo", "1Cy", "3Di", "4Ann"}));
    }
};

GAMENIGHT_TEST(SlalomRunTest)

} // namespace gamenight::slalom

#include "run_test.moc"
