#include "bowling/view/league/league_page.h"

#include "bowling/model/league/league_plan.h"
#include "bowling/report/league/league_reports.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/league_night_view.h"
#include "bowling/view/league/league_setup_dialog.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "common/view/printing.h"
#include "ui_league_page.h"

#include <QMenu>

namespace gamenight::bowling {

LeaguePage::LeaguePage(ClubDocument &club, QWidget *parent)
    : Tab(parent)
    , m_ui(std::make_unique<Ui::LeaguePage>())
    , m_document(new LeagueDocument(club, this))
{
    m_ui->setupUi(this);
    setUpViews();
    setUpMenus();

    connect(m_document, &LeagueDocument::changed, this, &LeaguePage::refresh);
    connect(m_document, &LeagueDocument::undoFailed, this,
            [this](const QString &message) { showError(this, message); });
    connect(m_document, &LeagueDocument::revisited, this, [this](const SeatId &where) {
        m_ui->viewTabs->setCurrentIndex(NightView);
        m_night->showSeat(where);
    });
    connect(&club, &ClubDocument::changed, this, [this] {
        if (isVisible()) {
            m_document->reload();
        }
    });
}

LeaguePage::~LeaguePage() = default;

void LeaguePage::setUpViews()
{
    m_night = new LeagueNightView(*m_document, this);
    m_ui->views->addWidget(m_night);
    connect(m_night, &LeagueNightView::sheetRequested, this, &LeaguePage::sheetRequested);
    connect(m_night, &LeagueNightView::statusMessage, this, &Tab::statusMessage);

    // Long team names must not widen the window.
    m_ui->outstanding->setMinimumWidth(1);
    // Picking a league with the mouse leaves the keys with its scores.
    m_ui->leagueChoice->setFocusPolicy(Qt::TabFocus);
    m_ui->viewTabs->setDrawBase(false);
    m_ui->viewTabs->setExpanding(false);
    for (const QString &title : {tr("League night"), tr("Standings"), tr("Averages"), tr("Highs"), tr("Schedule")}) {
        m_ui->viewTabs->addTab(title);
    }
    connect(m_ui->viewTabs, &QTabBar::currentChanged, this, [this] {
        showView();
        if (!m_ui->viewTabs->hasFocus()) {
            takeFocus();
        }
    });
    connect(m_ui->standingsWeek, &QComboBox::activated, this, &LeaguePage::showView);
    connect(m_ui->leagueChoice, &QComboBox::activated, this,
            [this] { m_document->choose(m_ui->leagueChoice->currentData().toLongLong()); });
    connect(m_ui->listTable, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (m_ui->viewTabs->currentIndex() == ScheduleView) {
            openScheduleRow(index.row());
        }
    });
}

void LeaguePage::setUpMenus()
{
    const auto on = [this](const QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, [this, work] { attempt(this, work); });
    };
    const auto setUp = [this](LeagueSetupDialog::Purpose purpose) {
        if (LeagueSetupDialog(*m_document, purpose, this).exec() == QDialog::Accepted &&
            purpose != LeagueSetupDialog::Purpose::Change) {
            m_ui->viewTabs->setCurrentIndex(NightView);
            takeFocus();
        }
    };
    on(m_ui->newLeagueAction, [setUp] { setUp(LeagueSetupDialog::Purpose::NewLeague); });
    on(m_ui->newSeasonAction, [setUp] { setUp(LeagueSetupDialog::Purpose::NewSeason); });
    on(m_ui->settingsAction, [setUp] { setUp(LeagueSetupDialog::Purpose::Change); });
    on(m_ui->deleteAction, [this] { deleteLeague(); });
    on(m_ui->printAction, [this] { printReport(this, noticeBoardReport(season())); });
    on(m_ui->pdfAction, [this] { saveReportAsPdf(this, noticeBoardReport(season())); });
    on(m_ui->printScheduleAction, [this] { printReport(this, scheduleReport(m_document->league())); });
    on(m_ui->schedulePdfAction, [this] { saveReportAsPdf(this, scheduleReport(m_document->league())); });
    connect(m_ui->setUpButton, &QPushButton::clicked, m_ui->newLeagueAction, &QAction::trigger);

    const QList leagueActions{m_ui->settingsAction, m_ui->newSeasonAction, m_ui->newLeagueAction, m_ui->deleteAction};
    for (const auto &[button, offered] :
         {std::pair(m_ui->printButton, fileActions()), std::pair(m_ui->leagueButton, leagueActions)}) {
        auto *menu = new QMenu(this);
        menu->addActions(offered);
        button->setMenu(menu);
    }
    m_menu = new QMenu(tr("&League"), this);
    m_menu->addActions(leagueActions);
    m_menu->addSeparator();
    m_menu->addActions(m_night->menuActions());
    enableActions();
}

QList<QAction *> LeaguePage::fileActions() const
{
    return {m_ui->printAction, m_ui->pdfAction, m_ui->printScheduleAction, m_ui->schedulePdfAction};
}

QList<QMenu *> LeaguePage::menus() const
{
    return {m_menu};
}

QUndoStack *LeaguePage::undoStack() const
{
    return &m_document->undoStack();
}

QString LeaguePage::helpText() const
{
    return tr(
        "## The league\n\n"
        "**Set up a league** asks for the teams and their bowlers, then draws the schedule. Teams, rules and weeks "
        "can be changed later from the League menu. **New season** starts again with the averages carried forward.\n\n"
        "On a **league night**, choose the week and the match, then type each score and press Enter, or open a "
        "game on the scoresheet and enter it ball by ball. Several matches can be under way at once. Any score "
        "can be corrected at any time: the handicaps, points and standings after it follow.\n\n"
        "| Key | In the grid |\n|---|---|\n"
        "| Enter | Takes the score and goes to the next, then to the next match |\n"
        "| A | Absent for the rest of the night; again, back |\n"
        "| Delete | Clears the game |\n"
        "| Alt+Left, Alt+Right | The week before, the week after |\n"
        "| Ctrl+B | A substitute, a vacancy or a change of line-up |\n"
        "| Ctrl+M | Postpones the match, bowls it in advance or forfeits it |\n"
        "| Ctrl+G | Opens the game on the scoresheet |\n"
        "| Ctrl+P | Prints the sheet for the notice board |\n\n"
        "The scores of a postponed match go in its own week, whenever it is bowled.");
}

void LeaguePage::takeFocus()
{
    const QWidget *view = m_ui->views->currentWidget();
    if (m_ui->states->currentWidget() == m_ui->loadingState) {
        m_ui->loadingState->setFocus();
    } else if (m_ui->states->currentWidget() == m_ui->emptyState) {
        m_ui->setUpButton->setFocus();
    } else if (view == m_night) {
        m_night->setFocus();
    } else {
        (view == m_ui->listView ? m_ui->listTable : m_ui->standingsTable)->setFocus();
    }
}

void LeaguePage::showEvent(QShowEvent *event)
{
    Tab::showEvent(event);
    m_document->reload();
}

void LeaguePage::enableActions()
{
    const bool readable = m_document->hasLeague();
    for (QAction *action : fileActions() + QList{m_ui->settingsAction, m_ui->newSeasonAction}) {
        action->setEnabled(readable);
    }
    m_ui->deleteAction->setEnabled(m_document->currentId() != 0);
    for (QAction *action : m_night->menuActions()) {
        action->setVisible(readable && m_ui->viewTabs->currentIndex() == NightView);
    }
}

void LeaguePage::refresh()
{
    m_ui->leagueChoice->clear();
    for (const LeagueEntry &entry : m_document->leagues()) {
        m_ui->leagueChoice->addItem(entry.name, entry.id);
    }
    m_ui->leagueChoice->setCurrentIndex(m_ui->leagueChoice->findData(m_document->currentId()));
    m_ui->leagueChoice->setToolTip(plainToolTip(m_ui->leagueChoice->currentText()));
    m_ui->problem->showProblem(m_document->problem());
    m_ui->views->setVisible(m_document->hasLeague());
    listStandingsWeeks();
    showView();

    QWidget *state = m_document->currentId() == 0 ? m_ui->emptyState : m_ui->leagueState;
    if (state != m_ui->states->currentWidget()) {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        m_ui->states->setCurrentWidget(state);
        if (hadFocus) {
            takeFocus();
        }
    }
}

void LeaguePage::listStandingsWeeks()
{
    const League &league = m_document->league();
    const std::pair progress(league.id, league.weeksBowled());
    const bool movedOn = std::exchange(m_listedProgress, progress) != progress;
    const int chosen = movedOn ? progress.second : m_ui->standingsWeek->currentIndex();
    m_ui->standingsWeek->clear();
    for (int weeks = 0; weeks <= qMax(weeksInUse(league), progress.second); ++weeks) {
        m_ui->standingsWeek->addItem(LeagueText::progress(league, weeks));
    }
    m_ui->standingsWeek->setCurrentIndex(qBound(0, chosen, m_ui->standingsWeek->count() - 1));
}

Season LeaguePage::season() const
{
    const League &league = m_document->league();
    return {league, m_ui->progressStrip->isHidden() ? league.weeksBowled() : m_ui->standingsWeek->currentIndex()};
}

void LeaguePage::showView()
{
    const int view = m_ui->viewTabs->currentIndex();
    m_ui->progressStrip->setVisible(m_document->hasLeague() && view != NightView && view != ScheduleView);
    enableActions();
    if (view == NightView) {
        m_ui->views->setCurrentWidget(m_night);
        return;
    }
    const Season shown = season();
    showOutstanding(shown);
    if (view == StandingsView) {
        m_ui->views->setCurrentWidget(m_ui->standingsView);
        showStandings(shown);
    } else {
        m_ui->views->setCurrentWidget(m_ui->listView);
        showList(view, shown);
    }
}

void LeaguePage::showOutstanding(const Season &season)
{
    QStringList outstanding = LeagueText::outstanding(season);
    constexpr qsizetype mostListed = 2;
    if (const qsizetype more = outstanding.size() - mostListed; more > 0) {
        outstanding.resize(mostListed);
        outstanding << tr("%n more match(es) (lacks|lack) scores.", nullptr, static_cast<int>(more));
    }
    m_ui->outstanding->setText(outstanding.join(u' '));
}

void LeaguePage::showStandings(const Season &season)
{
    m_ui->standingsTable->showTable(LeagueTables::standings(season));

    const auto showCard = [](QWidget *card, QLabel *title, LeagueTableView *view, const LeagueTable &table) {
        card->setVisible(!table.rows.isEmpty());
        title->setText(table.title);
        view->showTable(table);
    };
    showCard(m_ui->resultsCard, m_ui->resultsTitle, m_ui->resultsTable, LeagueTables::results(season));
    showCard(m_ui->nextCard, m_ui->nextTitle, m_ui->nextTable, LeagueTables::nextLanes(season));
}

void LeaguePage::showList(int view, const Season &season)
{
    LeagueTable table;
    QString note;
    if (view == AveragesView) {
        table = LeagueTables::averages(season);
        note = tr(
            "Handicaps are those for the following week. To sort by a column, click its title or press Enter in it.");
    } else if (view == HighsView) {
        table = LeagueTables::highs(season);
        note = table.rows.isEmpty()
                   ? tr("The best games and series appear here once scores are entered on a league night.")
                   : QString();
    } else {
        table = LeagueTables::schedule(season.league());
        note = tr("Double-click a match, or press Enter, to go to its scores.");
    }
    m_ui->listTable->setAccessibleName(table.title);
    m_ui->listTable->showTable(table, view == AveragesView);
    m_ui->listNote->setText(note);
    m_ui->listNote->setVisible(!note.isEmpty());
}

void LeaguePage::openScheduleRow(int row)
{
    const League &league = m_document->league();
    qsizetype rest = row;
    for (int week = 0; week < league.weekCount(); ++week) {
        const QList<Match> &matches = league.weeks[week].matches;
        if (rest < matches.size()) {
            m_night->showMatch(week, matches[rest].home);
            m_ui->viewTabs->setCurrentIndex(NightView);
            return;
        }
        rest -= matches.size();
    }
}

void LeaguePage::deleteLeague()
{
    const QString question =
        tr("Delete the league %1, with its teams, schedule and standings? Its games stay in the "
           "club as practice games.\n\nA backup is made first: File > Restore a backup goes back to it.");
    if (confirm(this, question.arg(m_ui->leagueChoice->currentText()), tr("Delete"))) {
        m_document->removeCurrent();
    }
}

} // namespace gamenight::bowling
