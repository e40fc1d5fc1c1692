#include "bench/support/bench_support.h"
#include "bowling/model/league/league_plan.h"
#include "bowling/model/league/night_edits.h"
#include "bowling/store/league/league_store.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/league_page.h"
#include "common/model/random.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>

namespace gamenight::bowling {

namespace {

/// A large league, 24 teams of five over 35 weeks, bowled up to its last night: 12,240 games.
void addLargeLeague(ClubStore &club, const QString &name, Random &random)
{
    LeaguePlan plan;
    plan.name = name;
    plan.resize(24, 5);
    plan.weekCount = 35;
    plan.firstDate = QDate(2026, 9, 1);
    int number = 0;
    for (Team &team : plan.teams) {
        for (BowlerId &bowler : team.lineUp) {
            bowler = plan.enrol(u"Bowler %1"_s.arg(++number));
        }
    }
    LeagueStore store(club);
    store.edit(store.add(plan.create()), [&](League &league) {
        for (const SeatId &at : league.allSeats()) {
            if (at.week < league.weekCount()) {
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

} // namespace

/// How long the window is kept from answering, with nine seasons of a large league stored.
GAMENIGHT_BENCHMARK(leaguePage)
{
    constexpr double noticeableMs = 100;
    const QTemporaryDir folder;
    ClubDocument club({folder.path()});
    Random random(1);
    club.write([&](ClubStore &store) {
        for (int season = 1; season <= 9; ++season) {
            addLargeLeague(store, u"Season %1"_s.arg(season), random);
        }
    });

    LeaguePage page(club);
    page.resize(1300, 580);
    double stall = bench::milliseconds([&] { page.show(); });
    const auto turn = [&] { stall = qMax(stall, bench::milliseconds([] { QApplication::processEvents(); })); };
    while (!page.findChild<QWidget *>(u"totalsGrid"_s)->isVisible()) {
        QThread::msleep(1);
        turn();
    }
    auto *tabs = page.findChild<QTabBar *>(u"viewTabs"_s);
    for (int view = tabs->count() - 1; view >= 0; --view) {
        stall = qMax(stall, bench::milliseconds([&] { tabs->setCurrentIndex(view); }));
        turn();
    }
    bench::reportFigure(u"League page and its tables, 110,160 games stored: longest stall"_s,
                        u"%1 ms"_s.arg(stall, 0, 'f', 0), stall <= noticeableMs);

    page.takeFocus();
    auto *grid = page.findChild<QTableView *>(u"totalsGrid"_s);
    int typed = 0;
    const bench::Samples entries = bench::measure(25, [&] {
        pressInGrid(*grid, Qt::Key_9, u"9"_s);
        pressInGrid(*grid, Qt::Key_Return);
        QApplication::processEvents();
        ++typed;
    });
    const bool allStored = club.store().db().value(u"SELECT count(*) FROM games WHERE score = 9"_s).toInt() == typed;
    bench::reportFigure(u"Typing a score in a league of 12,240 games: median"_s,
                        u"%1 ms"_s.arg(entries.median(), 0, 'f', 0), allStored && entries.median() <= noticeableMs);
}

} // namespace gamenight::bowling
