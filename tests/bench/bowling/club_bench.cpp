#include "bench/support/bench_support.h"
#include "bowling/model/marks.h"
#include "bowling/store/club_store.h"
#include "bowling/store/sheet_records.h"
#include "bowling/view/club/club_document.h"
#include "common/model/files.h"
#include "common/model/random.h"

#include <QTemporaryDir>

namespace gamenight::bowling {

namespace {

constexpr int clubGames = 100'000;

BowlingGame randomClubGame(Random &random)
{
    BowlingGame game;
    while (const auto position = game.nextPosition()) {
        const int standing = game.rack(*position).value_or(Rack()).standing;
        game.roll(std::max(0, standing - std::max(0, random.between(-2, 4))));
    }
    return game;
}

/// A hundred bowlers, three games a night each, one night a week.
QByteArray clubCsv(int games, bool withBalls)
{
    Random random(1);
    QString text = withBalls ? "Bowler,Date,Game,Score,Frames\n" : "Bowler,Date,Game,Score\n";
    for (int index = 0; index < games; ++index) {
        const BowlingGame game = randomClubGame(random);
        text += QString("Bowler %1,%2,%3,%4")
                    .arg(index / 3 % 100)
                    .arg(QDate(2019, 1, 1).addDays(7LL * (index / 300)).toString(Qt::ISODate))
                    .arg(index % 3 + 1)
                    .arg(game.score());
        text += withBalls ? QString(',' + toMarks(game) + '\n') : QString('\n');
    }
    return text.toUtf8();
}

bench::ProcessCost importWithProgram(const QString &file, const QString &dataDir)
{
    return bench::runProcess(bench::programPath(), {"bowling", "import", file, "--data-dir", dataDir});
}

/// The medians of several runs of each, taken in turn so that a slow moment falls on all alike.
std::vector<bench::ProcessCost> medianCosts(int runs, const std::vector<std::function<bench::ProcessCost()>> &works)
{
    std::vector<bench::Samples> times(works.size());
    std::vector<bench::Samples> peaks(works.size());
    for (int run = 0; run < runs; ++run) {
        for (size_t index = 0; index < works.size(); ++index) {
            const bench::ProcessCost cost = works[index]();
            times[index].values.push_back(cost.milliseconds);
            peaks[index].values.push_back(cost.peakMegabytes);
        }
    }
    std::vector<bench::ProcessCost> medians;
    for (size_t index = 0; index < works.size(); ++index) {
        medians.push_back({times[index].median(), peaks[index].median()});
    }
    return medians;
}

void benchmarkImport(const QString &kind, bool withBalls)
{
    const QTemporaryDir files;
    const QString large = files.filePath("large.csv");
    const QString small = files.filePath("small.csv");
    writeFile(large, clubCsv(clubGames, withBalls));
    writeFile(small, clubCsv(clubGames / 10, withBalls));
    std::ignore = importWithProgram(large, files.filePath("known"));

    const auto costs = medianCosts(5, {[&] { return importWithProgram(large, QTemporaryDir().path()); },
                                       [&] { return importWithProgram(small, QTemporaryDir().path()); },
                                       [&] { return importWithProgram(large, files.filePath("known")); },
                                       [&] {
                                           return bench::runProcess("sqlite3", {QTemporaryDir().filePath("db"),
                                                                                ".import --csv '" + large + "' games"});
                                       }});
    const QString what = "100,000 games " + kind;
    bench::reportRatio("Import of " + what, costs[0].milliseconds, "sqlite3's .import", costs[3].milliseconds, "ms",
                       10);
    bench::reportRatio("The same file again", costs[2].milliseconds, "sqlite3's .import", costs[3].milliseconds, "ms",
                       10);
    bench::reportRatio("Time for " + what, costs[0].milliseconds, "10,000", costs[1].milliseconds, "ms", 12);
    bench::reportRatio("Memory for " + what, costs[0].peakMegabytes, "10,000", costs[1].peakMegabytes, "MB", 12);
}

/// Made once for all the benchmarks that need it.
QString largeClub()
{
    static const QTemporaryDir folder;
    if (!QFileInfo::exists(ClubStore::filePath(folder.path()))) {
        writeFile(folder.filePath("games.csv"), clubCsv(clubGames, true));
        std::ignore = importWithProgram(folder.filePath("games.csv"), folder.path());
    }
    return folder.path();
}

} // namespace

GAMENIGHT_BENCHMARK(clubImport)
{
    benchmarkImport("with their balls", true);
    benchmarkImport("as totals", false);
}

} // namespace gamenight::bowling
