#include "bench/support/bench_support.h"
#include "slalom/model/autopilot.h"
#include "slalom/model/medals.h"
#include "slalom/simulated_player.h"

namespace gamenight::slalom {
namespace {

constexpr int seedsPerLevel = 10'000;

GAMENIGHT_BENCHMARK(slalomAutopilot)
{
    for (const Level level : allLevels) {
        int perfect = 0;
        int quickest = SlalomGame::longestRun;
        for (quint64 seed = 0; seed < seedsPerLevel; ++seed) {
            const Replay replay = solve({level, seed});
            perfect += replay.play().score == gatesPerRun ? 1 : 0;
            quickest = std::min(quickest, quickestChange(replay));
        }
        bench::reportFigure(levelId(level),
                            QString("ten out of ten on %1 of %2 seeds, keys changed %3 ms apart or more")
                                .arg(perfect)
                                .arg(seedsPerLevel)
                                .arg(quickest * 1000 / ticksPerSecond),
                            perfect == seedsPerLevel && quickest >= shortestStroke);
    }
}

GAMENIGHT_BENCHMARK(slalomSimulatedPlayer)
{
    double easier = 101;
    for (const Level level : allLevels) {
        const double perfect = percentPerfect(level, seedsPerLevel);
        const bool met = perfect < easier && (level != Level::Green || perfect >= 90) &&
                         (level != Level::Black || (perfect >= 5 && perfect <= 25));
        bench::reportFigure(levelId(level), QString("ten out of ten in %1% of runs").arg(perfect), met);
        easier = perfect;

        const double idle = percentAboveThreeWithNoKey(level, seedsPerLevel);
        bench::reportFigure(levelId(level) + ", no key", QString("above three in %1% of runs").arg(idle), idle < 5);
    }
}

GAMENIGHT_BENCHMARK(slalomFigures)
{
    int zigzags = 0;
    for (quint64 seed = 0; seed < seedsPerLevel; ++seed) {
        zigzags += isPureZigzag(Course(CourseId{Level::Green, seed})) ? 1 : 0;
    }
    bench::reportFigure("pure zigzags", QString("%1%").arg(100.0 * zigzags / seedsPerLevel),
                        5 * zigzags <= seedsPerLevel);
    const double eager = percentOfEagerRunsInAFir(currentRules, seedsPerLevel);
    bench::reportFigure("green, turning at once", QString("ends in a fir in %1% of runs").arg(eager), eager < 0.001);
}

GAMENIGHT_BENCHMARK(slalomBestLine)
{
    constexpr quint64 searchedSeeds = 100;
    for (const Level level : allLevels) {
        bench::Samples gains;
        bench::Samples searches;
        for (quint64 seed = 0; seed < searchedSeeds; ++seed) {
            Replay best;
            searches.values.push_back(bench::milliseconds([&] { best = fastestLine({level, seed}); }));
            gains.values.push_back(100 - 100.0 * best.play().ticks / solve({level, seed}).play().ticks);
        }
        const double least = std::ranges::min(gains.values);
        bench::reportFigure(levelId(level),
                            QString("beats the safe line by %1% at least, %2% in the median; found in %3 ms")
                                .arg(least, 0, 'f', 1)
                                .arg(gains.median(), 0, 'f', 1)
                                .arg(searches.median(), 0, 'f', 0),
                            least >= 10);
    }
}

} // namespace
} // namespace gamenight::slalom
