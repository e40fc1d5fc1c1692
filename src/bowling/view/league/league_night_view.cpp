#include "bowling/view/league/league_night_view.h"

#include "bowling/model/league/night_edits.h"
#include "bowling/report/league/league_text.h"
#include "bowling/store/league/match_sheet.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/fit_columns.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/night_dialogs.h"
#include "bowling/view/league/totals_model.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "ui_league_night_view.h"

#include <QHeaderView>
#include <QMenu>

#include <algorithm>

namespace gamenight::bowling {

LeagueNightView::LeagueNightView(LeagueDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LeagueNightView>())
    , m_document(document)
    , m_totals(new TotalsModel([this](const SeatId &at, const QString &text) { return enter(at, text); }, this))
{
    m_ui->setupUi(this);
    EntryGrid *grid = m_ui->totalsGrid;
    grid->setModel(m_totals);
    grid->setTextElideMode(Qt::ElideMiddle);
    grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setFocusProxy(grid);
    connectActions();

    connect(m_ui->weekChoice, &QComboBox::activated, this, [this](int week) {
        m_ui->totalsGrid->takeEntry();
        showWeek(week);
    });
    connect(m_ui->matchList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row != matchIndex()) {
            showMatch(m_week, week().matches[row].home);
        }
    });
    // Whoever has picked a match or a week means to type its scores next.
    for (const auto picked : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_ui->matchList, picked, grid, qOverload<>(&QWidget::setFocus));
    }
    m_ui->weekChoice->setFocusPolicy(Qt::TabFocus);
    connect(grid, &EntryGrid::resized, this, &LeagueNightView::shareGridWidth);
    connect(grid, &EntryGrid::resized, this, &LeagueNightView::showHintIfItFits);
    connect(grid, &EntryGrid::finished, this, &LeagueNightView::goToNextMatch);
    connect(grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &LeagueNightView::updateActions);
    connect(grid, &EntryGrid::doubleClicked, this, [this](const QModelIndex &index) {
        if (index.column() == TotalsModel::BowlerColumn) {
            m_ui->bowlerAction->trigger();
        }
    });
    connect(&document, &LeagueDocument::changed, this, &LeagueNightView::refresh);
}

LeagueNightView::~LeagueNightView() = default;

QList<QAction *> LeagueNightView::menuActions() const
{
    return m_ui->totalsGrid->actions();
}

void LeagueNightView::onAction(QAction *action, const std::function<void(const SeatId &)> &work)
{
    m_ui->totalsGrid->addAction(action);
    connect(action, &QAction::triggered, this, [this, work] {
        if (isVisible() && m_ui->totalsGrid->takeEntry()) {
            m_ui->totalsGrid->setFocus();
            m_ui->problem->attempt([&] { work(currentSeat()); });
        }
    });
}

void LeagueNightView::connectActions()
{
    onAction(m_ui->sheetAction, [this](const SeatId &at) { openSheet(at); });
    onAction(m_ui->absentAction, [this](const SeatId &at) { markAbsent(at); });
    onAction(m_ui->bowlerAction, [this](const SeatId &at) { changeBowler(m_document, at, this); });
    onAction(m_ui->advanceAction, [this](const SeatId &at) { changeAdvanceDate(m_document, at, this); });
    onAction(m_ui->upAction, [this](const SeatId &at) { moveInOrder(at, -1); });
    onAction(m_ui->downAction, [this](const SeatId &at) { moveInOrder(at, 1); });
    onAction(m_ui->matchAction, [this](const SeatId &at) {
        changeMatch(m_document, at, this);
        goToFirstOpenGame();
    });
    onAction(m_ui->previousWeekAction, [this](const SeatId &at) { showWeek(at.week - 1); });
    onAction(m_ui->nextWeekAction, [this](const SeatId &at) { showWeek(at.week + 1); });
    onAction(m_ui->weekDateAction, [this](const SeatId &at) { changeWeekDate(m_document, at, this); });
    m_ui->absentAction->setShortcut(Qt::Key_A);
    m_ui->absentAction->setShortcutContext(Qt::WidgetShortcut);
    m_ui->totalsGrid->addAction(m_ui->byGameAction);
    connect(m_ui->byGameAction, &QAction::toggled, this, &LeagueNightView::refresh);

    connect(m_ui->previousWeek, &QToolButton::clicked, m_ui->previousWeekAction, &QAction::trigger);
    connect(m_ui->nextWeek, &QToolButton::clicked, m_ui->nextWeekAction, &QAction::trigger);
    connect(m_ui->sheetButton, &QPushButton::clicked, m_ui->sheetAction, &QAction::trigger);
    connect(m_ui->absentButton, &QPushButton::clicked, m_ui->absentAction, &QAction::trigger);
    connect(m_ui->bowlerButton, &QPushButton::clicked, m_ui->bowlerAction, &QAction::trigger);
    connect(m_ui->matchButton, &QPushButton::clicked, m_ui->matchAction, &QAction::trigger);
    auto *more = new QMenu(this);
    more->addActions({m_ui->advanceAction, m_ui->upAction, m_ui->downAction, m_ui->weekDateAction, m_ui->byGameAction});
    m_ui->moreButton->setMenu(more);
}

const Week &LeagueNightView::week() const
{
    return m_document.league().weeks[m_week];
}

int LeagueNightView::matchIndex() const
{
    return qMax(0, week().matchOf(m_team));
}

SeatId LeagueNightView::currentSeat() const
{
    const QModelIndex current = m_ui->totalsGrid->currentIndex();
    const int game = current.column() - TotalsModel::FirstGameColumn;
    const bool inGame = game >= 0 && game < m_document.league().gamesPerNight;
    return m_totals->seatAt(current).value_or(SeatId{m_week, week().matches[matchIndex()].home, 0, inGame ? game : 0});
}

void LeagueNightView::refresh()
{
    if (!m_document.hasLeague()) {
        m_leagueId = 0;
        return;
    }
    const League &league = m_document.league();
    if (std::exchange(m_leagueId, league.id) != league.id || m_week >= league.weekCount()) {
        showWeek(Season(league).weekDue());
        const auto open = std::ranges::find(std::as_const(m_results), false, &MatchResult::complete);
        showMatch(m_week, (open == m_results.constEnd() ? m_results.constFirst() : *open).sides.first().team);
        return;
    }
    const std::optional<SeatId> cursor = m_totals->seatAt(m_ui->totalsGrid->currentIndex());
    const Season season(league, m_week + 1);
    m_results = season.results(m_week);
    listWeeks(season);
    listMatches();
    showGrid();
    if (cursor && !m_ui->totalsGrid->currentIndex().isValid()) {
        m_ui->totalsGrid->setCurrentIndex(m_totals->indexOf(*cursor));
    }
    if (std::exchange(m_sheetOpened, false) || !m_ui->totalsGrid->currentIndex().isValid()) {
        goToFirstOpenGame();
    }
    updateActions();
}

void LeagueNightView::showWeek(int week)
{
    if (m_document.league().contains({week})) {
        showMatch(week, m_document.league().weeks[week].matches.first().home);
    }
}

void LeagueNightView::showMatch(int week, int team)
{
    m_week = week;
    m_team = team;
    m_ui->problem->showProblem({});
    refresh();
    goToFirstOpenGame();
}

void LeagueNightView::showSeat(const SeatId &at)
{
    if (m_document.league().contains(at)) {
        showMatch(at.week, at.team);
        m_ui->totalsGrid->setCurrentIndex(m_totals->indexOf(at));
    }
}

void LeagueNightView::listWeeks(const Season &season)
{
    const League &league = m_document.league();
    m_ui->weekChoice->clear();
    for (int index = 0; index < league.weekCount(); ++index) {
        m_ui->weekChoice->addItem(LeagueText::weekTitle(league, index));
    }
    m_ui->weekChoice->setCurrentIndex(m_week);
    m_ui->previousWeek->setEnabled(m_week > 0);
    m_ui->nextWeek->setEnabled(m_week + 1 < league.weekCount());

    QStringList notes = LeagueText::outstanding(season, qMin(m_week, league.weeksBowled()));
    constexpr qsizetype mostNotes = 3;
    notes.resize(qMin(notes.size(), mostNotes));
    if (m_week >= league.weeksBowled() && week().isStarted()) {
        notes << tr("Games bowled in advance count when their week comes.");
    }
    m_ui->weekNote->setText(notes.join(u'\n'));
    m_ui->weekNote->setVisible(!notes.isEmpty());
}

void LeagueNightView::listMatches()
{
    QListWidget *list = m_ui->matchList;
    const QSignalBlocker blocker(list);
    while (list->count() > week().matches.size()) {
        delete list->takeItem(0);
    }
    for (int index = 0; index < week().matches.size(); ++index) {
        if (index == list->count()) {
            list->addItem(QString());
        }
        const Match &match = week().matches[index];
        list->item(index)->setText(LeagueText::matchTitle(m_document.league(), match) + u'\n' +
                                   LeagueText::matchState(week(), match, m_results[index]));
        list->item(index)->setToolTip(plainToolTip(list->item(index)->text()));
        list->item(index)->setSizeHint({0, 3 * fontMetrics().height()});
    }
    list->setCurrentRow(matchIndex());
}

void LeagueNightView::showGrid()
{
    const Match &match = week().matches[matchIndex()];
    m_ui->matchTitle->setText(LeagueText::matchTitle(m_document.league(), match));
    m_ui->matchTitle->setToolTip(plainToolTip(m_ui->matchTitle->text()));
    m_totals->showMatch(m_document.league(), m_week, m_results[matchIndex()]);
    m_ui->totalsGrid->setDownwards(m_ui->byGameAction->isChecked());
    shareGridWidth();
}

/// The figures' widths do not depend on the scores, so that no column moves while they are typed.
void LeagueNightView::shareGridWidth()
{
    EntryGrid *grid = m_ui->totalsGrid;
    const qreal letter = fontMetrics().averageCharWidth();
    const qreal digits = fontMetrics().horizontalAdvance(u"00000"_s) + letter;
    const qreal names = static_cast<QAbstractItemView *>(grid)->sizeHintForColumn(TotalsModel::BowlerColumn);
    QList<ColumnNeed> needs{{qBound(20 * letter, names + letter, 44 * letter), fewestNameLetters * letter}};
    for (int column = TotalsModel::AverageColumn; column < m_totals->columnCount(); ++column) {
        const int game = column - TotalsModel::FirstGameColumn;
        // A game's cell may hold words, such as "abs. 140".
        const qreal cell = game >= 0 && game < m_document.league().gamesPerNight ? 9 * letter : digits;
        const qreal width = qMax(cell, grid->horizontalHeader()->sectionSizeHint(column) + letter / 2);
        needs.append({width, width});
    }
    fitColumns(*grid, needs);
}

/// In a narrow window it would stand a word to a line.
void LeagueNightView::showHintIfItFits()
{
    int room = m_ui->totalsGrid->width();
    for (const QPushButton *button : {m_ui->absentButton, m_ui->bowlerButton, m_ui->matchButton, m_ui->moreButton}) {
        room -= button->sizeHint().width();
    }
    m_ui->hint->setVisible(room > fontMetrics().horizontalAdvance(m_ui->hint->text()) * 2 / 3);
}

void LeagueNightView::goToFirstOpenGame()
{
    m_ui->totalsGrid->scrollToTop();
    m_ui->totalsGrid->setCurrentIndex(m_totals->firstOpenGame(m_ui->byGameAction->isChecked()));
}

void LeagueNightView::goToNextMatch()
{
    for (int next = matchIndex() + 1; next < week().matches.size(); ++next) {
        if (!m_results[next].complete) {
            showMatch(m_week, week().matches[next].home);
            return;
        }
    }
    // Off the last score, so that stray keys cannot replace it.
    m_ui->totalsGrid->setCurrentIndex(m_totals->index(m_totals->rowCount() - 1, m_totals->columnCount() - 1));
    if (std::ranges::all_of(m_results, &MatchResult::complete)) {
        emit statusMessage(tr("Week %1 is complete: the standings are up to date.").arg(m_week + 1));
    }
}

void LeagueNightView::updateActions()
{
    if (!m_document.league().contains({m_week})) {
        return;
    }
    const SeatId at = currentSeat();
    const bool onBowler = m_totals->seatAt(m_ui->totalsGrid->currentIndex()).has_value();
    const bool named = onBowler && m_document.league().contains(at) && !m_document.league().seat(at).isVacant();
    m_ui->sheetButton->setText(tr("Open game %1 on the scoresheet").arg(at.game + 1));
    m_ui->absentAction->setEnabled(named);
    m_ui->absentButton->setEnabled(named);
    m_ui->advanceAction->setEnabled(named);
    m_ui->bowlerAction->setEnabled(onBowler);
    m_ui->bowlerButton->setEnabled(onBowler);
    m_ui->upAction->setEnabled(onBowler && at.position > 0);
    m_ui->downAction->setEnabled(onBowler && at.position + 1 < m_document.league().teamSize);
}

bool LeagueNightView::enter(const SeatId &at, const QString &text)
{
    m_sheetOpened = false;
    const bool hadBalls = !m_document.league().seat(at).balls.isEmpty();
    const bool taken = m_ui->problem->attempt(
        [&] { m_document.edit(tr("Score"), at, [&](League &league) { NightEditor(league).enter(at, text); }); });
    if (taken && hadBalls && m_document.league().seat(at).balls.isEmpty()) {
        emit statusMessage(tr("That game was entered ball by ball. Undo brings its balls back."));
    }
    return taken;
}

void LeagueNightView::markAbsent(const SeatId &at)
{
    if (const Seat seat = m_document.league().seat(at);
        seat.isStarted() && !confirm(this,
                                     tr("%1 has bowled game %2. Erase it, and mark an absence?")
                                         .arg(shortened(seat.bowler), QString::number(at.game + 1)),
                                     tr("Mark absent"))) {
        return;
    }
    m_document.edit(tr("Absence"), at, [&](League &league) { NightEditor(league).toggleAbsent(at); });
    if (m_document.league().seat(at).absent) {
        m_ui->totalsGrid->goToNextStop();
    }
}

void LeagueNightView::moveInOrder(const SeatId &at, int by)
{
    m_document.edit(tr("Change of order"), at,
                    [&](League &league) { NightEditor(league).swapPositions(at, at.position + by); });
    showSeat({at.week, at.team, at.position + by, at.game});
}

void LeagueNightView::openSheet(const SeatId &at)
{
    const MatchGame game = matchGame(m_document.league(), at.week, week().matches[matchIndex()], at.game);
    const std::optional<Sheet> sheet = matchSheet(m_document.club().store(), game);
    if (!sheet) {
        throw Error(tr("Nobody is there to bowl this game."));
    }
    emit sheetRequested(*sheet);
    m_sheetOpened = true;
}

} // namespace gamenight::bowling
