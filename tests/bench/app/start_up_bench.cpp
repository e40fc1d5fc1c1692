#include "app/main_window.h"
#include "bench/support/bench_support.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace gamenight::app {
namespace {

/// With a fifth as many, the ratio varies by 0.05 between runs.
constexpr int startsEach = 101;

/// The program beside an empty window of the same size. The starts alternate, so that both meet the same noise.
void compareStarts(const QString &what, const QString &dataFolder, const QString &tab)
{
    const QTemporaryDir unused;
    const QSize size = MainWindow({unused.path()}, {}).size();
    const QString emptyWindow = QCoreApplication::applicationDirPath() + "/empty_window";
    const QStringList emptyArguments = {QString::number(size.width()), QString::number(size.height())};
    const QStringList arguments = {"--data-dir", dataFolder, "--tab", tab};

    bench::Samples ours;
    bench::Samples empty;
    for (int start = 0; start < startsEach; ++start) {
        ours.values.push_back(bench::millisecondsToFirstPaint(bench::programPath(), arguments));
        empty.values.push_back(bench::millisecondsToFirstPaint(emptyWindow, emptyArguments));
    }
    bench::reportRatio("First paint, " + what, ours.median(), "an empty window", empty.median(), "ms", 3);
    bench::reportRatio("Peak memory, " + what, bench::settledMegabytes(bench::programPath(), arguments),
                       "an empty window", bench::settledMegabytes(emptyWindow, emptyArguments), "MB", 2);
}

GAMENIGHT_BENCHMARK(startUp)
{
    const QTemporaryDir folder;
    for (const QString tab : {"bowling", "character", "slalom"}) {
        compareStarts(tab, folder.path(), tab);
    }
}

GAMENIGHT_BENCHMARK(startUpWithRoster)
{
    constexpr int members = 6;
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("characters");
    for (int member = 0; member < members; ++member) {
        const QString seed = QString::number(member);
        (void)bench::runProcess(bench::programPath(),
                                {"character", "new", "--level", "10", "--rules", member % 2 == 0 ? "2024" : "2014",
                                 "--seed", seed, "--out", folder.filePath("characters/" + seed + ".json")});
    }
    compareStarts("six saved characters", folder.path(), "character");
}

} // namespace
} // namespace gamenight::app
