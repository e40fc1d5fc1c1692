#include "bench/support/bench_support.h"
#include "bowling/model/league/league_plan.h"
#include "bowling/model/league/night_edits.h"
#include "bowling/store/league/league_store.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/league_page.h"
#include "common/model/files.h"
#include "common/model/random.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>

namespace gamenight::bowling {

namespace {

struct LeagueSize
{
    int teams;
    int teamSize;
    int games;
    int weeks;
};

/// Bowled up to its last night, it has 12,240 games.
constexpr LeagueSize largeLeague{24, 5, 3, 35};
constexpr LeagueSize largestLeague{maxTeams, maxTeamSize, maxGamesPerNight, maxWeeks};
constexpr double noticeableLeagueMs = 100;

void addBenchLeague(ClubStore &club, const QString &name, LeagueSize size, int weeksBowled)
{
    LeaguePlan plan;
    plan.name = name;
    plan.resize(size.teams, size.teamSize);
    plan.gamesPerNight = size.games;
    plan.weekCount = size.weeks;
    plan.firstDate = QDate(2026, 9, 1);
    plan.money = {.fee = 1300, .lanes = 1100};
    int number = 0;
    for (Team &team : plan.teams) {
        for (BowlerId &bowler : team.lineUp) {
            bowler = plan.enrol(u"Bowler %1"_s.arg(++number));
        }
    }
    Random random(1);
    LeagueStore store(club);
    store.edit(store.add(plan.create()), [&](League &league) {
        for (const SeatId &at : league.allSeats()) {
            if (at.week <= weeksBowled) {
                NightEditor(league).setScore(at, random.between(100, 240));
            }
        }
    });
}

/// Not by the focus, which is lost with each editor where no window manager makes the window active.
void pressInGrid(QTableView &grid, int key, const QString &text = {})
{
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
    QWidget *editor = grid.indexWidget(grid.currentIndex());
    QApplication::sendEvent(editor != nullptr ? editor : &grid, &press);
}

struct LeaguePageCost
{
    double longestStall = 0;
    double typing = 0;
};

/// Of the newest of so many seasons.
LeaguePageCost leaguePageCost(LeagueSize size, int weeksBowled, int seasons)
{
    const QTemporaryDir folder;
    ClubDocument club({folder.path()});
    club.write([&](ClubStore &store) {
        for (int season = 1; season <= seasons; ++season) {
            addBenchLeague(store, u"Season %1"_s.arg(season), size, weeksBowled);
        }
    });

    LeaguePage page(club);
    page.resize(1300, 580);
    double stall = bench::milliseconds([&] { page.show(); });
    const auto turn = [&] { stall = qMax(stall, bench::milliseconds([] { QApplication::processEvents(); })); };
    auto *grid = page.findChild<QTableView *>(u"totalsGrid"_s);
    while (!grid->isVisible()) {
        QThread::msleep(1);
        turn();
    }
    auto *tabs = page.findChild<QTabBar *>(u"viewTabs"_s);
    for (int view = tabs->count() - 1; view >= 0; --view) {
        stall = qMax(stall, bench::milliseconds([&] { tabs->setCurrentIndex(view); }));
        turn();
    }

    page.takeFocus();
    int typed = 0;
    const bench::Samples entries = bench::measure(25, [&] {
        pressInGrid(*grid, Qt::Key_9, u"9"_s);
        pressInGrid(*grid, Qt::Key_Return);
        QApplication::processEvents();
        ++typed;
    });
    if (club.store().db().value(u"SELECT count(*) FROM games WHERE score = 9"_s).toInt() != typed) {
        throw Error(u"Not every score that was typed was stored."_s);
    }
    return {stall, entries.median()};
}

void benchmarkLeaguePage(const QString &what, LeagueSize size, int seasons)
{
    const LeaguePageCost first = leaguePageCost(size, 0, 1);
    const LeaguePageCost last = leaguePageCost(size, size.weeks - 1, seasons);
    bench::reportFigure(u"League page and its tables, %1: longest stall"_s.arg(what),
                        u"%1 ms"_s.arg(last.longestStall, 0, 'f', 0), last.longestStall <= noticeableLeagueMs);
    bench::reportRatio(u"Typing a score in the last week, %1"_s.arg(what), last.typing, u"in week 1"_s, first.typing,
                       u"ms"_s, 2);
}

/// 64 teams of four over 60 weeks.
QByteArray largestSeasonCsv()
{
    Random random(2);
    QString text = u"Week,Date,Team,Opponent,Bowler,G1,G2,G3\n"_s;
    for (int week = 0; week < maxWeeks; ++week) {
        const QString date = QDate(2025, 9, 4).addDays(7LL * week).toString(Qt::ISODate);
        for (int bowler = 0; bowler < 4 * maxTeams; ++bowler) {
            const int team = bowler / 4;
            text += u"%1,%2,Team %3,Team %4,Bowler %5"_s.arg(week + 1)
                        .arg(date)
                        .arg(team)
                        .arg(team ^ (week + 1))
                        .arg(bowler);
            for (int game = 0; game < 3; ++game) {
                text += u",%1"_s.arg(random.between(100, 240));
            }
            text += u'\n';
        }
    }
    return text.toUtf8();
}

} // namespace

GAMENIGHT_BENCHMARK(leaguePage)
{
    benchmarkLeaguePage(u"nine seasons of 12,240 games"_s, largeLeague, 9);
}

GAMENIGHT_BENCHMARK(leaguePageAtTheLimits)
{
    benchmarkLeaguePage(u"64 teams of six, eight games, 60 weeks"_s, largestLeague, 1);
}

GAMENIGHT_BENCHMARK(largestLeagueImport)
{
    const QTemporaryDir files;
    const QString path = files.filePath(u"season.csv"_s);
    writeFile(path, largestSeasonCsv());
    const auto timeImport = [&](const QStringList &options) {
        const QTemporaryDir club;
        const QStringList command{u"bowling"_s, u"import"_s, path, u"--data-dir"_s, club.path()};
        return bench::runProcess(bench::programPath(), command + options).milliseconds;
    };
    bench::Samples asLeague;
    bench::Samples asPractice;
    for (int run = 0; run < 5; ++run) {
        asLeague.values.push_back(timeImport({u"--league"_s, u"Largest"_s}));
        asPractice.values.push_back(timeImport({}));
    }
    bench::reportRatio(u"Import of a league of 46,080 games"_s, asLeague.median(), u"the same outside a league"_s,
                       asPractice.median(), u"ms"_s, 3);
}

} // namespace gamenight::bowling
