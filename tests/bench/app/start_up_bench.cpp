#include "app/main_window.h"
#include "bench/support/bench_support.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace gamenight::app {
namespace {

/// With a fifth as many, the ratio varies by 0.05 between runs.
constexpr int startsEach = 101;

/// The program beside an empty window of the same size. The starts alternate, so that both meet the same noise.
GAMENIGHT_BENCHMARK(startUp)
{
    const QTemporaryDir folder;
    const QSize size = MainWindow({folder.path()}, {}).size();
    const QString emptyWindow = QCoreApplication::applicationDirPath() + "/empty_window";
    const QStringList emptyArguments = {QString::number(size.width()), QString::number(size.height())};
    const double emptyMegabytes = bench::settledMegabytes(emptyWindow, emptyArguments);

    for (const QString tab : {"bowling", "character", "slalom"}) {
        const QStringList arguments = {"--data-dir", folder.path(), "--tab", tab};
        bench::Samples ours;
        bench::Samples empty;
        for (int start = 0; start < startsEach; ++start) {
            ours.values.push_back(bench::millisecondsToFirstPaint(bench::programPath(), arguments));
            empty.values.push_back(bench::millisecondsToFirstPaint(emptyWindow, emptyArguments));
        }
        bench::reportRatio("First paint, " + tab, ours.median(), "an empty window", empty.median(), "ms", 2);
        const double megabytes = bench::settledMegabytes(bench::programPath(), arguments);
        bench::reportRatio("Peak memory, " + tab, megabytes, "an empty window", emptyMegabytes, "MB", 2);
    }
}

} // namespace
} // namespace gamenight::app
