#include "bowling/view/league/league_night_view.h"

#include "bowling/model/league/night_edits.h"
#include "bowling/model/league/pairing.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/entry_grid.h"
#include "bowling/view/league/fit_columns.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/race_lanes.h"
#include "bowling/view/league/week_card.h"
#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/elided_label.h"
#include "common/view/empty_state.h"
#include "common/view/message_label.h"
#include "common/view/plain_text.h"
#include "common/view/spare_room.h"
#include "common/view/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

#include <algorithm>

namespace gamenight::bowling {

LeagueNightView::LeagueNightView(LeagueDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_totals(new TotalsModel(
          [this](TotalsModel::Entry entry, const SeatId &at, const QString &text) { return enter(entry, at, text); },
          this))
    , m_weekCard(new WeekCard)
    , m_stack(new QStackedWidget)
    , m_noMatch(named("noMatch", new EmptyState))
    , m_pairButton(named("pairButton", m_noMatch->addButton(tr("Pair two teams by hand…"))))
    , m_title(named("matchTitle", new ElidedLabel))
    , m_grid(named("totalsGrid", new EntryGrid))
    , m_race(named("matchRace", new LaneRace))
    , m_room(new SpareRoom(m_grid, m_grid, m_race))
    , m_problem(named("problem", new MessageLabel))
    , m_query(named("query", new WrappedLabel))
    , m_hint(named("hint", plainTextLabel({}, "muted")))
{
    m_grid->setModel(m_totals);
    m_grid->setAccessibleName(tr("Scores"));
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setTextElideMode(Qt::ElideMiddle);
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    makeActions();
    m_stack->addWidget(makeMatchCard());
    m_stack->addWidget(m_noMatch);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::medium);
    row->addWidget(m_weekCard);
    row->addWidget(m_stack, 1);

    connect(m_weekCard, &WeekCard::weekChosen, this, [this](int week) {
        m_grid->takeEntry();
        showWeek(week);
    });
    connect(m_weekCard, &WeekCard::matchChosen, this, [this](int index) {
        if (index >= 0 && index != matchIndex()) {
            showMatchOfIndex(index);
        }
    });
    connect(m_weekCard, &WeekCard::matchPicked, m_grid, qOverload<>(&QWidget::setFocus));
    connect(m_grid, &EntryGrid::resized, this, &LeagueNightView::fitGrid);
    connect(m_grid, &EntryGrid::finished, this, &LeagueNightView::finishMatch);
    // Whoever types on without checking the totals loses no score.
    connect(m_grid, &EntryGrid::strayDigit, this, [this] {
        if (isOnTotals()) {
            goToNextMatch();
        }
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &LeagueNightView::updateActions);
    connect(&document, &LeagueDocument::changed, this, &LeagueNightView::refresh);
}

QWidget *LeagueNightView::makeMatchCard()
{
    auto *card = named("matchCard", new Card);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeHeading(m_title);
    setRole(m_query, "strong");
    m_query->hide();
    m_hint->setAlignment(Qt::AlignCenter);
    m_weekCard->body()->addWidget(m_hint);
    m_race->setAccessibleName(tr("Pins so far"));

    QList<QAction *> rare = menuActions();
    const auto button = [&](const char *name, const char *actionName, const QString &text, const char *picture) {
        auto *action = findChild<QAction *>(QLatin1StringView(actionName));
        QPushButton *made = pushButton(name, text, picture);
        connect(made, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
        rare.removeAll(action);
        return made;
    };
    m_sheetButton = button("sheetButton", "sheetAction", {}, "pin");
    m_nextButton = pushButton("nextMatchButton", tr("Next match"));
    makePrimary(m_nextButton);
    connect(m_nextButton, &QPushButton::clicked, this, [this] {
        m_grid->setFocus();
        if (nextOpenMatch() < 0) {
            emit standingsRequested();
        }
        goToNextMatch();
    });
    auto *top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_sheetButton);
    top->addWidget(m_nextButton);

    auto *bottom = new QHBoxLayout;
    bottom->addWidget(button("absentButton", "absentAction", tr("Absent"), nullptr));
    bottom->addWidget(button("bowlerButton", "bowlerAction", tr("Change bowler…"), nullptr));
    bottom->addWidget(button("matchButton", "matchAction", tr("Postpone or forfeit…"), nullptr));
    m_paidButton = button("allPaidButton", "allPaidAction", tr("All paid"), "coins");
    bottom->addWidget(m_paidButton);
    QPushButton *more = pushButton("moreButton", tr("More"));
    more->setMenu(new QMenu(this));
    more->menu()->addActions(rare);
    bottom->addWidget(more);
    bottom->addStretch();

    card->body()->addLayout(top);
    card->body()->addWidget(m_room, 1);
    card->body()->addWidget(m_query);
    card->body()->addWidget(m_problem);
    card->body()->addLayout(bottom);
    return card;
}

int LeagueNightView::matchIndex() const
{
    const League &league = m_document.league();
    if (!league.contains(m_at) || league.night(m_at.week).matches.isEmpty()) {
        return -1;
    }
    return awaitsPairing(league, m_at.week) && !league.night(m_at.week).isStarted() ? -1
                                                                                    : qMax(0, league.matchAt(m_at));
}

bool LeagueNightView::hasFee() const
{
    return m_document.league().hasMoney() && m_at.week <= m_document.league().regularWeeks();
}

SeatId LeagueNightView::currentSeat() const
{
    const QModelIndex current = m_grid->currentIndex();
    if (matchIndex() < 0) {
        return m_at;
    }
    const SeatId ofTeam{m_at.week, m_totals->teamOf(current), 0, m_totals->gameOf(current.column())};
    return m_totals->seatAt(current).value_or(ofTeam);
}

void LeagueNightView::refresh()
{
    if (!m_document.hasLeague()) {
        m_leagueId = 0;
        return;
    }
    const League &league = m_document.league();
    // An import may have brought weeks beyond the one shown.
    const int bowled = m_document.season().weeksCounted();
    const bool leftBehind = bowled > std::exchange(m_weeksBowled, bowled) && bowled > m_at.week + 1;
    if (std::exchange(m_leagueId, league.id) != league.id || !league.contains(m_at) || leftBehind) {
        showWeek(m_document.season().weekDue());
        const QList<MatchResult> results = m_season.results(m_at.week);
        if (const auto open = std::ranges::find(results, false, &MatchResult::complete); open != results.end()) {
            showMatchOfIndex(static_cast<int>(open - results.begin()));
        }
        return;
    }
    m_season = m_document.season().after(m_at.week);
    const int match = matchIndex();
    m_weekCard->showWeek(m_season, match);
    m_stack->setCurrentIndex(match < 0 ? 1 : 0);
    m_hint->setVisible(match >= 0);
    if (match < 0) {
        showNoMatch();
    } else {
        showGrid();
    }
    updateActions();
}

void LeagueNightView::showWeek(int week)
{
    if (const League &league = m_document.league(); league.contains({week})) {
        showMatch({week, league.night(week).matches.value(0).home});
    }
}

void LeagueNightView::showMatchOfIndex(int index)
{
    const League &league = m_document.league();
    const Match match = league.night(m_at.week).matches.value(index);
    showMatch({m_at.week, match.home, 0, match.round * league.gamesPerMatch()});
}

void LeagueNightView::showMatch(const SeatId &at)
{
    if (at.week != m_at.week) {
        m_queried.clear();
    }
    m_at = at;
    m_settled = m_document.season();
    m_problem->showProblem({});
    refresh();
    goToFirstOpenGame();
}

void LeagueNightView::takeFocus()
{
    m_grid->setFocus();
}

void LeagueNightView::showSeat(const SeatId &at)
{
    if (m_document.league().contains(at)) {
        showMatch(at);
        m_grid->setCurrentIndex(m_totals->indexOf(at));
    }
}

void LeagueNightView::showNoMatch()
{
    const League &league = m_document.league();
    const bool waits = awaitsPairing(league, m_at.week);
    const QList<int> winners = waits ? QList<int>() : qualifiers(m_season);
    m_noMatch->setContent(u"trophy"_s, LeagueText::kindOfWeek(league, m_at.week),
                          winners.size() == 1
                              ? tr("%1 alone have qualified, so there is nothing to bowl for.")
                                    .arg(shortened(league.teamName(winners.first())))
                              : tr("The standings pair this week, once week %1 has scores.").arg(m_at.week - 1));
    m_at.team = winners.value(0, m_at.team);
    m_pairButton->setVisible(!waits);
}

void LeagueNightView::showGrid()
{
    const League &league = m_document.league();
    const QModelIndex was = m_grid->currentIndex();
    const std::optional<SeatId> cursor = m_totals->seatAt(was);
    m_title->setText(LeagueText::matchTitle(league, league.night(m_at.week).matches[matchIndex()]));
    m_title->setToolTip(plainToolTip(m_title->text()));
    m_totals->showMatch(league, m_at.week, m_season.results(m_at.week)[matchIndex()]);
    m_grid->setDownwards(m_byGame->isChecked());
    m_room->share();
    fitGrid();
    m_race->setLanes(lanesOfMatch(m_season, matchIndex()));
    showNotes();
    if (cursor && !m_grid->currentIndex().isValid()) {
        m_grid->setCurrentIndex(m_totals->indexOf(*cursor));
    }
    if (std::exchange(m_sheetOpened, false) || !m_grid->currentIndex().isValid()) {
        goToFirstOpenGame();
    }
}

void LeagueNightView::showNotes()
{
    const League &league = m_document.league();
    QStringList notes;
    for (const SeatId &at : std::as_const(m_queried)) {
        if (!league.contains(at) || league.matchAt(at) != matchIndex()) {
            continue;
        }
        const std::optional<int> pins = league.seat(at).pins;
        const std::optional<int> average = m_season.weekResult(at.week).seats[at.team][at.position][at.game].average;
        if (pins && average && isSurprising(*pins, *average)) {
            notes << tr("Is %1 right for %2, whose average is %3?")
                         .arg(LeagueText::pins(*pins), shortened(league.nameOf(league.seat(at).bowler)),
                              LeagueText::pins(*average));
        }
    }
    notes = notes.mid(qMax(qsizetype{0}, notes.size() - 2));
    if (!notes.isEmpty() && !m_query->text().contains(notes.last())) {
        announce(this, notes.last());
    }
    for (const SideResult &side : m_season.results(m_at.week)[matchIndex()].sides) {
        for (const QString &adjustment : LeagueText::adjustments(league.night(m_at.week).sides[side.team])) {
            notes << tr("%1: %2.").arg(shortened(league.teamName(side.team)), adjustment);
        }
    }
    m_query->setText(notes.join(u' '));
    m_query->setVisible(!notes.isEmpty());
}

/// The figures' widths do not depend on the scores, so that no column moves while they are typed.
void LeagueNightView::fitGrid()
{
    const League &league = m_document.league();
    if (matchIndex() < 0) {
        return;
    }
    const LeagueRules &rules = league.rulesIn(m_at.week);
    m_grid->setColumnHidden(TotalsModel::HandicapColumn, !rules.hasHandicap());
    for (int column = TotalsModel::FirstGameColumn; column <= m_totals->paidColumn(); ++column) {
        m_grid->setColumnHidden(column, column == m_totals->paidColumn() && !hasFee());
    }
    const qreal letter = fontMetrics().averageCharWidth();
    QList<ColumnNeed> needs{{28 * letter, fewestNameLetters * letter}};
    for (int column = TotalsModel::AverageColumn; column < m_totals->columnCount(); ++column) {
        // A game's cell may hold words, such as "abs. 140".
        const bool words = (column >= TotalsModel::FirstGameColumn && column < m_totals->pointsColumn() - 1) ||
                           column == m_totals->paidColumn();
        const qreal cell = fontMetrics().horizontalAdvance(words ? u"abs. 000"_s : u"00000"_s) + 2 * letter;
        const qreal width = qMax(cell, qreal(m_grid->horizontalHeader()->sectionSizeHint(column)));
        needs.append(m_grid->isColumnHidden(column) ? ColumnNeed() : ColumnNeed{width, width});
    }
    fitColumns(*m_grid, needs);
    const int line = fontMetrics().height();
    m_grid->verticalHeader()->setDefaultSectionSize(
        std::clamp(m_grid->viewport()->height() / qMax(1, m_totals->rowCount()), line * 5 / 4, line * 7 / 2));
}

void LeagueNightView::goToFirstOpenGame()
{
    m_grid->scrollToTop();
    m_grid->setCurrentIndex(m_totals->firstOpenGame(m_byGame->isChecked()));
}

bool LeagueNightView::isOnTotals() const
{
    return m_grid->currentIndex() == m_totals->index(m_totals->rowCount() - 1, m_totals->pointsColumn());
}

int LeagueNightView::nextOpenMatch() const
{
    const QList<MatchResult> &results = m_season.results(m_at.week);
    const int count = static_cast<int>(results.size());
    for (int step = 1; step < count; ++step) {
        // Papers come in any order, so those above are not forgotten; but a postponed match has none yet.
        const int next = (qMax(0, matchIndex()) + step) % count;
        if (!results[next].complete &&
            m_season.league().night(m_at.week).matches[next].timing != Match::Timing::Postponed) {
            return next;
        }
    }
    return -1;
}

/// The totals stay in view, to be checked against the paper. The cursor leaves the scores, where a stray key would
/// replace one.
void LeagueNightView::finishMatch()
{
    if (isOnTotals()) {
        goToNextMatch();
    } else {
        m_grid->setCurrentIndex(m_totals->index(m_totals->rowCount() - 1, m_totals->pointsColumn()));
    }
}

void LeagueNightView::goToNextMatch()
{
    if (const int next = nextOpenMatch(); next >= 0) {
        showMatchOfIndex(next);
    }
}

} // namespace gamenight::bowling
