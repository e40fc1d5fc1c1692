#include "bench/support/bench_support.h"
#include "bowling/model/marks.h"
#include "bowling/store/club_store.h"
#include "bowling/store/table/delimited_text.h"
#include "bowling/store/table/workbook_writer.h"
#include "bowling/view/bowling_tab.h"
#include "bowling/view/sheet/sheet_document.h"
#include "common/model/files.h"
#include "common/model/random.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrl>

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
    std::vector<bench::ProcessCost> medians(works.size());
    for (size_t index = 0; index < works.size(); ++index) {
        medians[index] = {times[index].median(), peaks[index].median()};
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

/// The same games as clubCsv(), with typed dates and numbers.
QByteArray clubWorkbook(int games)
{
    const CellTable table = readDelimited(QString::fromUtf8(clubCsv(games, false)), ',');
    WorkbookWriter workbook;
    workbook.addSheet("Scores", {"Bowler", "Date", "Game", "Score"});
    for (int row = 1; row < table.rowCount(); ++row) {
        workbook.addRow({table.cell(row, 0).toString(), QDate::fromString(table.cell(row, 1), Qt::ISODate),
                         table.cell(row, 2).toInt(), table.cell(row, 3).toInt()});
    }
    return workbook.finish();
}

/// Twelve teams of five over thirty weeks.
QByteArray leagueCsv()
{
    constexpr int teams = 12;
    Random random(2);
    QString text = "Week,Date,Team,Opponent,Bowler,G1,G2,G3\n";
    for (int week = 0; week < 30; ++week) {
        for (int bowler = 0; bowler < 5 * teams; ++bowler) {
            const int team = bowler / 5;
            text += QString("%1,%2,Team %3,Team %4,Bowler %5")
                        .arg(week + 1)
                        .arg(QDate(2025, 9, 4).addDays(7LL * week).toString(Qt::ISODate))
                        .arg(team)
                        .arg((2 * week + 1 + teams - team) % teams)
                        .arg(bowler);
            for (int game = 0; game < 3; ++game) {
                text += ',' + QString::number(random.between(100, 230));
            }
            text += '\n';
        }
    }
    return text.toUtf8();
}

/// With a league beside its 100,000 games, and a sheet under way. Made once for all the benchmarks that need it.
QString largeClub()
{
    static const QTemporaryDir folder;
    if (!QFileInfo::exists(ClubStore::filePath(folder.path()))) {
        writeFile(folder.filePath("games.csv"), clubCsv(clubGames, true));
        writeFile(folder.filePath("league.csv"), leagueCsv());
        std::ignore = importWithProgram(folder.filePath("games.csv"), folder.path());
        std::ignore = bench::runProcess(bench::programPath(), {"bowling", "import", folder.filePath("league.csv"),
                                                               "--league", "Thursday", "--data-dir", folder.path()});
        BowlingTab({folder.path()}).sheetDocument().enterMark('X');
    }
    return folder.path();
}

/// Runs the event loop for a while, and returns the longest that it went without a turn.
double longestStall(const std::function<void()> &start, int milliseconds)
{
    QElapsedTimer sinceTurn;
    qint64 longest = 0;
    QTimer turns;
    turns.callOnTimeout([&] {
        longest = std::max(longest, sinceTurn.nsecsElapsed());
        sinceTurn.start();
    });
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    turns.start(1);
    sinceTurn.start();
    start();
    loop.exec();
    return static_cast<double>(std::max(longest, sinceTurn.nsecsElapsed())) / 1e6;
}

std::unique_ptr<BowlingTab> shownTab(const QString &dataDir)
{
    auto tab = std::make_unique<BowlingTab>(AppContext{dataDir});
    tab->resize(1280, 620);
    tab->show();
    std::ignore = longestStall([] {}, 200);
    return tab;
}

} // namespace

GAMENIGHT_BENCHMARK(clubImport)
{
    benchmarkImport("with their balls", true);
    benchmarkImport("as totals", false);
}

GAMENIGHT_BENCHMARK(workbookImport)
{
    const QTemporaryDir files;
    const QString large = files.filePath("large.xlsx");
    const QString small = files.filePath("small.xlsx");
    writeFile(large, clubWorkbook(clubGames));
    writeFile(small, clubWorkbook(clubGames / 10));
    std::vector<std::function<bench::ProcessCost()>> works{
        [&] { return importWithProgram(large, QTemporaryDir().path()); },
        [&] { return importWithProgram(small, QTemporaryDir().path()); }};
    const QString office = QStandardPaths::findExecutable("soffice");
    if (!office.isEmpty()) {
        works.emplace_back([&] {
            return bench::runProcess(
                office, {"-env:UserInstallation=" + QUrl::fromLocalFile(files.filePath("profile")).toString(),
                         "--headless", "--convert-to", "csv", "--outdir", files.path(), large});
        });
        // Its first start makes a profile.
        works.back()();
    }
    const auto costs = medianCosts(5, works);
    const QString what = "a workbook of 100,000 games";
    bench::reportRatio("Time for " + what, costs[0].milliseconds, "10,000", costs[1].milliseconds, "ms", 12);
    bench::reportRatio("Memory for " + what, costs[0].peakMegabytes, "10,000", costs[1].peakMegabytes, "MB", 12);
    if (office.isEmpty()) {
        bench::reportFigure("Import of " + what + " beside LibreOffice", "not measured: install libreoffice-calc");
        return;
    }
    bench::reportRatio("Import of " + what, costs[0].milliseconds, "LibreOffice to CSV", costs[2].milliseconds, "ms",
                       1);
    bench::reportRatio("Its memory", costs[0].peakMegabytes, "LibreOffice to CSV", costs[2].peakMegabytes, "MB", 1);
}

/// From the ball to the repainted sheet, its transaction included.
GAMENIGHT_BENCHMARK(clubBall)
{
    const QTemporaryDir empty;
    const std::array tabs{shownTab(largeClub()), shownTab(empty.path())};
    std::array<bench::Samples, 2> times;
    for (int ball = 0; ball < 400; ++ball) {
        for (size_t club = 0; club < tabs.size(); ++club) {
            SheetDocument &sheet = tabs[club]->sheetDocument();
            if (ball % 20 == 0) {
                sheet.newGame();
                sheet.setName(0, "Bowler 1");
            }
            times[club].values.push_back(bench::milliseconds([&] {
                sheet.enterMark('4');
                QCoreApplication::processEvents();
            }));
        }
    }
    bench::reportRatio("Entering a ball with 100,000 games", times[0].median(), "an empty club", times[1].median(),
                       "ms", 1.5);
}

GAMENIGHT_BENCHMARK(clubStart)
{
    const auto start = [](const QString &dataDir) {
        return bench::ProcessCost{
            bench::millisecondsToFirstPaint(bench::programPath(), {"--tab", "bowling", "--data-dir", dataDir})};
    };
    const QTemporaryDir empty;
    const QString large = largeClub();
    const auto costs = medianCosts(15, {[&] { return start(large); }, [&] { return start(empty.path()); }});
    bench::reportRatio("Start-up with 100,000 games", costs[0].milliseconds, "an empty club", costs[1].milliseconds,
                       "ms", 1.5);
}

GAMENIGHT_BENCHMARK(clubPages)
{
    // A tenth of a second is about the longest delay that still feels immediate.
    constexpr double longestAllowed = 100;
    using enum BowlingTab::Page;
    const auto tab = shownTab(largeClub());
    for (const auto &entry :
         {std::pair(Games, "Games"), {Bowlers, "Bowlers"}, {Statistics, "Statistics"}, {League, "League"}}) {
        const double stall = longestStall([&] { tab->showPage(entry.first); }, 3000);
        bench::reportFigure(QString("Longest stall while the %1 page opens, with 100,000 games").arg(entry.second),
                            QString("%1 ms; at most %2").arg(qRound(stall)).arg(longestAllowed),
                            stall <= longestAllowed);
    }
}

} // namespace gamenight::bowling
