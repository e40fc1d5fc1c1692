#include "slalom/model/autopilot.h"
#include "slalom/model/jackets.h"
#include "slalom/model/par_finder.h"
#include "slalom/simulated_player.h"
#include "support/test_support.h"

namespace gamenight::slalom {

class SlalomMedalsTest : public QObject
{
    Q_OBJECT

private slots:
    void theBestLineIsLegalAndBeatsTheSafeOneByATenth_data()
    {
        QTest::addColumn<QString>("code");
        for (const Level level : allLevels) {
            QTest::newRow(qPrintable(levelId(level))) << CourseId{level, 11}.code();
        }
        QTest::newRow("dark woods") << CourseId::ofStage(14).code();
    }

    void theBestLineIsLegalAndBeatsTheSafeOneByATenth()
    {
        QFETCH(QString, code);
        const CourseId course = CourseId::fromCode(code);
        const Par par = findPar(course).value();
        const Result best = par.line.play();
        const Result safe = solve(course).play();
        QCOMPARE(best.score, 10);
        QVERIFY(quickestChange(par.line) * 1000 / ticksPerSecond >= 150);
        QVERIFY(best.ticks <= safe.ticks * 9 / 10);
        QVERIFY(best.ticks < par.times.gold && par.times.gold <= best.ticks * 103 / 100);
        QVERIFY(par.times.gold < par.times.silver && par.times.silver < safe.ticks);
        QVERIFY(std::ranges::is_sorted(par.goldSplits) && par.goldSplits.back() == par.times.gold);
    }

    void noNudgeOfTheBestLineGainsOnePercent()
    {
        Replay line = fastestLine({Level::Black, 4});
        const int found = line.play().ticks;
        Result best = line.play();
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Replay nudged = line;
            const int shift = random.between(-3, 3);
            const auto first = random.below(line.keys.size());
            for (auto key = first; key < std::min<quint64>(first + 1 + random.below(4), line.keys.size()); ++key) {
                nudged.keys[key].tick += shift;
            }
            if (quickestChange(nudged) >= shortestStroke && !best.beats(nudged.play())) {
                line = nudged;
                best = line.play();
            }
        }
        QVERIFY(best.ticks * 100 > found * 99);
    }

    void aMedalTakesTenGatesAndItsTime_data()
    {
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<Medal>("medal");
        QTest::newRow("just gold") << 10 << 2210 << Medal::Gold;
        QTest::newRow("just not") << 10 << 2211 << Medal::Silver;
        QTest::newRow("just silver") << 10 << 2290 << Medal::Silver;
        QTest::newRow("slow") << 10 << 2291 << Medal::Bronze;
        QTest::newRow("a miss") << 9 << 2000 << Medal::None;
    }

    void aMedalTakesTenGatesAndItsTime()
    {
        QFETCH(int, score);
        QFETCH(int, ticks);
        QFETCH(Medal, medal);
        QCOMPARE((Rating{{score, ticks, Outcome::Finished}, MedalTimes{2210, 2290}}.medal()), medal);
    }

    void theSearchNeverHoldsUpItsCallerAndTheLastCourseWins()
    {
        int told = 0;
        ParFinder finder([&told] { ++told; });
        finder.search({Level::Green, 1});
        finder.search({Level::Black, 2});
        QVERIFY(!finder.found());
        QTRY_COMPARE_WITH_TIMEOUT(told, 1, 120'000);
        QCOMPARE(finder.found().value().line.course, (CourseId{Level::Black, 2}));
        finder.search({Level::Black, 2, Mode::Endless});
        QVERIFY(!finder.wait());
    }

    void starsEarnJacketsAndTheLastTakesEveryGold()
    {
        TourProgress tour = {{Medal::Silver}};
        QCOMPARE(tour.bestJacket(), 0);
        tour.medals[5] = Medal::Bronze;
        QCOMPARE(tour.bestJacket(), 1);
        tour.medals.fill(Medal::Gold);
        QCOMPARE(tour.bestJacket(), jacketCount - 1);
        tour.medals[9] = Medal::Silver;
        QCOMPARE(tour.bestJacket(), jacketCount - 2);
        QCOMPARE(tour.nextStage(), 9);
    }
};

GAMENIGHT_TEST(SlalomMedalsTest)

} // namespace gamenight::slalom

#include "medals_test.moc"
