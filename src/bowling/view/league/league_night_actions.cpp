#include "bowling/model/league/league_change.h"
#include "bowling/model/league/money.h"
#include "bowling/model/league/night_edits.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/entry_grid.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/league_night_view.h"
#include "bowling/view/league/night_dialogs.h"
#include "bowling/view/league/rules_dialog.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/message_label.h"
#include "common/view/plain_text.h"

#include <QAction>
#include <QPushButton>

#include <algorithm>

namespace gamenight::bowling {

QList<QAction *> LeagueNightView::menuActions() const
{
    return m_grid->actions();
}

QAction *LeagueNightView::addSeatAction(const char *name, const QString &text, const QKeySequence &keys,
                                        const SeatWork &work)
{
    QAction *action = menuAction(name, text, this);
    action->setShortcut(keys);
    m_grid->addAction(action);
    connect(action, &QAction::triggered, this, [this, work] {
        if (isVisible() && m_grid->takeEntry()) {
            m_grid->setFocus();
            m_problem->attempt([&] { work(currentSeat()); });
            tellChangedResults();
        }
    });
    return action;
}

void LeagueNightView::makeActions()
{
    const auto asking = [this](void (*dialog)(LeagueDocument &, const SeatId &, QWidget *)) -> SeatWork {
        return [this, dialog](const SeatId &at) { dialog(m_document, at, this); };
    };
    addSeatAction("sheetAction", tr("&Open this game on the scoresheet"), Qt::CTRL | Qt::Key_G,
                  [this](const SeatId &at) { openSheet(at); });
    QAction *absent =
        addSeatAction("absentAction", tr("Mark &absent"), Qt::Key_A, [this](const SeatId &at) { markAbsent(at); });
    absent->setShortcutContext(Qt::WidgetShortcut);
    QAction *bowler = addSeatAction("bowlerAction", tr("Change &bowler…"), Qt::CTRL | Qt::Key_B, asking(changeBowler));
    m_bowlerActions = {
        absent, addSeatAction("advanceAction", tr("This bowler bowls in ad&vance…"), {}, asking(changeAdvanceDate))};
    m_rowActions = {bowler,
                    addSeatAction("upAction", tr("Move &up tonight’s order"), Qt::ALT | Qt::Key_Up,
                                  [this](const SeatId &at) { moveInOrder(at, -1); }),
                    addSeatAction("downAction", tr("Move do&wn tonight’s order"), Qt::ALT | Qt::Key_Down,
                                  [this](const SeatId &at) { moveInOrder(at, 1); })};
    QAction *match = addSeatAction("matchAction", tr("Postpone, &forfeit or move the match…"), Qt::CTRL | Qt::Key_M,
                                   [this](const SeatId &at) {
                                       changeMatch(m_document, at, this);
                                       goToFirstOpenGame();
                                   });
    addSeatAction("adjustAction", tr("Ad&just this team’s pins or points…"), {}, asking(adjustTeam));
    m_allPaid = addSeatAction("allPaidAction", tr("&Everyone in this match has paid"), Qt::CTRL | Qt::Key_D,
                              [this](const SeatId &at) { markAllPaid(at); });
    // These two work even in a week that shows no grid.
    addAction(addSeatAction("previousWeekAction", tr("&Previous week"), Qt::ALT | Qt::Key_Left,
                            [this](const SeatId &at) { showWeek(at.week - 1); }));
    addAction(addSeatAction("nextWeekAction", tr("Ne&xt week"), Qt::ALT | Qt::Key_Right,
                            [this](const SeatId &at) { showWeek(at.week + 1); }));
    addSeatAction("weekDateAction", tr("&Change this week’s date…"), {}, asking(changeWeekDate));
    m_byGame = menuAction("byGameAction", tr("Enter scores &game by game"), this);
    m_byGame->setCheckable(true);
    m_grid->addAction(m_byGame);

    connect(m_byGame, &QAction::toggled, this, &LeagueNightView::refresh);
    connect(m_pairButton, &QPushButton::clicked, match, &QAction::trigger);
    connect(m_grid, &EntryGrid::doubleClicked, this, [bowler](const QModelIndex &index) {
        if (index.column() == TotalsModel::BowlerColumn) {
            bowler->trigger();
        }
    });
    const auto tick = [this] {
        if (const std::optional<SeatId> at = m_totals->seatAt(m_grid->currentIndex())) {
            m_problem->attempt([&] { togglePaid(*at); });
        }
    };
    connect(m_grid, &EntryGrid::ticked, this, tick);
    connect(m_grid, &EntryGrid::clicked, this, [this, tick](const QModelIndex &index) {
        if (index.column() == m_totals->paidColumn()) {
            tick();
        }
    });
}

void LeagueNightView::updateActions()
{
    const League &league = m_document.league();
    if (!league.contains(m_at) || m_season.weeksCounted() != m_at.week) {
        return;
    }
    const SeatId at = currentSeat();
    const bool onBowler = matchIndex() >= 0 && m_totals->seatAt(m_grid->currentIndex()) && league.contains(at);
    for (QAction *action : std::as_const(m_rowActions)) {
        action->setEnabled(onBowler);
    }
    for (QAction *action : std::as_const(m_bowlerActions)) {
        action->setEnabled(onBowler && !league.seat(at).isVacant());
    }
    m_allPaid->setEnabled(hasFee());
    m_sheetButton->setText(tr("Open game %1 on the scoresheet").arg(at.game + 1));

    const QList<MatchResult> &results = m_season.results(m_at.week);
    const bool over = results.value(matchIndex()).complete;
    m_paidButton->setVisible(hasFee());
    m_nextButton->setVisible(over);
    m_nextButton->setText(nextOpenMatch() >= 0 ? tr("Next match") : tr("See the standings"));
    if (isOnTotals() && nextOpenMatch() >= 0) {
        m_hint->setText(tr("Check the totals. Enter goes to the next match."));
    } else if (std::ranges::all_of(results, &MatchResult::complete)) {
        m_hint->setText(tr("Week %1 is complete: the standings are up to date.").arg(m_at.week));
    } else {
        m_hint->setText(hasFee() ? tr("Type a score, then Enter. A: absent. Space: paid.")
                                 : tr("Type a score, then Enter. A: absent."));
    }
}

bool LeagueNightView::enter(TotalsModel::Entry entry, const SeatId &at, const QString &text)
{
    m_sheetOpened = false;
    const bool taken = m_problem->attempt([&] {
        if (entry == TotalsModel::Entry::Score) {
            enterScore(at, text);
        } else if (entry == TotalsModel::Entry::Payment) {
            enterPayment(at, text);
        } else {
            m_document.edit(tr("Handicap"), at, [&](League &league) { NightEditor(league).enterHandicap(at, text); });
        }
    });
    tellChangedResults();
    return taken;
}

void LeagueNightView::enterScore(const SeatId &at, const QString &text)
{
    const bool hadBalls = !m_document.league().seat(at).balls.isEmpty();
    m_queried.removeAll(at);
    m_queried << at;
    m_document.edit(tr("Score"), at, [&](League &league) { NightEditor(league).enter(at, text); });
    if (hadBalls && m_document.league().seat(at).balls.isEmpty()) {
        offerLeagueUndo(m_document, this, tr("That game was entered ball by ball. Undo brings its balls back."));
    }
}

void LeagueNightView::enterPayment(const SeatId &at, const QString &text)
{
    const std::optional<Cents> amount = readAmount(text);
    if (!amount) {
        throw Error(tr("“%1” is not an amount. Type one such as %2, or nothing.")
                        .arg(text, LeagueText::money(m_document.league().money.fee)));
    }
    m_document.edit(tr("Payment"), at,
                    [&](League &league) { NightEditor(league).pay(at.week, league.seat(at).bowler, *amount); });
}

void LeagueNightView::togglePaid(const SeatId &at)
{
    const League &league = m_document.league();
    if (!hasFee() || league.seat(at).isVacant()) {
        return;
    }
    const BowlerId bowler = league.seat(at).bowler;
    const Cents paid = league.night(at.week).payments.value(bowler);
    // An amount that was typed is not for a stray click to erase.
    if (const Cents fee = league.money.fee; paid == 0 || paid == fee) {
        m_document.edit(tr("Payment"), at,
                        [&](League &edited) { NightEditor(edited).pay(at.week, bowler, fee - paid); });
    }
}

void LeagueNightView::markAllPaid(const SeatId &at)
{
    m_document.edit(tr("Payment"), at, [&](League &league) {
        const Week night = league.night(at.week);
        for (const int team : night.matches.value(league.matchAt(at), {.home = at.team}).teams()) {
            for (const Place &place : night.sides[team].places) {
                if (const Seat &seat = place.seats.first(); seat.isPresent() && !night.payments.contains(seat.bowler)) {
                    NightEditor(league).pay(at.week, seat.bowler, league.money.fee);
                }
            }
        }
    });
}

void LeagueNightView::markAbsent(const SeatId &at)
{
    if (const Seat seat = m_document.league().seat(at);
        seat.isStarted() &&
        !confirm(this,
                 tr("%1 has bowled game %2. Erase it, and mark an absence?")
                     .arg(shortened(m_document.league().nameOf(seat.bowler)), QString::number(at.game + 1)),
                 tr("Mark absent"))) {
        return;
    }
    m_document.edit(tr("Absence"), at, [&](League &league) { NightEditor(league).toggleAbsent(at); });
    if (m_document.league().seat(at).absent) {
        m_grid->goToNextStop();
    }
}

void LeagueNightView::moveInOrder(const SeatId &at, int by)
{
    const SeatId target{at.week, at.team, at.position + by, at.game};
    if (m_document.league().contains(target)) {
        m_document.edit(tr("Change of order"), at,
                        [&](League &league) { NightEditor(league).swapPositions(at, target.position); });
        m_grid->setCurrentIndex(m_totals->indexOf(target));
    }
}

void LeagueNightView::openSheet(const SeatId &at)
{
    const std::optional<Sheet> sheet = m_document.sheetOf(at);
    if (!sheet) {
        throw Error(tr("Nobody is there to bowl this game."));
    }
    emit sheetRequested(*sheet);
    m_sheetOpened = true;
}

void LeagueNightView::tellChangedResults()
{
    if (matchIndex() < 0 || !m_season.results(m_at.week).value(matchIndex()).complete) {
        return;
    }
    const Season now = m_document.season();
    if (const QList<ChangedResult> changes = changedResults(std::exchange(m_settled, now), now); !changes.isEmpty()) {
        offerLeagueUndo(m_document, this, describeChanges(now.league(), changes, 2).join(u' '));
    }
}

} // namespace gamenight::bowling
