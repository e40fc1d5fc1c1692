#include "bench/support/bench_support.h"
#include "slalom/model/autopilot.h"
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

} // namespace
} // namespace gamenight::slalom
