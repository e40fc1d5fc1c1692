#include "bowling/view/league/league_setup_dialog.h"

#include "bowling/model/league/schedule.h"
#include "bowling/model/names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/night_dialogs.h"
#include "bowling/view/league/roster_model.h"
#include "common/view/dialogs.h"
#include "ui_league_setup_dialog.h"

namespace gamenight::bowling {

namespace {

constexpr int singlesFormat = 1;

LeaguePlan startingPlan(const League &league, LeagueSetupDialog::Purpose purpose)
{
    if (purpose == LeagueSetupDialog::Purpose::Change) {
        return LeaguePlan::of(league);
    }
    if (purpose == LeagueSetupDialog::Purpose::NewSeason) {
        return LeaguePlan::nextSeason(league, QDate::currentDate());
    }
    return LeaguePlan::blank(QDate::currentDate());
}

} // namespace

LeagueSetupDialog::LeagueSetupDialog(LeagueDocument &document, Purpose purpose, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::LeagueSetupDialog>())
    , m_document(document)
    , m_purpose(purpose)
    , m_league(purpose == Purpose::Change ? document.league() : League())
    , m_start(startingPlan(document.league(), purpose))
    , m_weeksFollowTeams(purpose == Purpose::NewLeague)
{
    m_ui->setupUi(this);
    setWindowTitle(purpose == Purpose::NewLeague   ? tr("New league")
                   : purpose == Purpose::NewSeason ? tr("New season")
                                                   : tr("Teams, rules and weeks"));
    if (purpose == Purpose::Change) {
        m_ui->finishButton->setText(tr("&Save"));
    }
    setUpRoster(m_start);
    setUpSeason(m_start);
    m_ui->rulesForm->setRules(m_start.rules);

    const auto stepBy = [this](int steps) { m_ui->steps->setCurrentIndex(m_ui->steps->currentIndex() + steps); };
    connect(m_ui->backButton, &QPushButton::clicked, this, [stepBy] { stepBy(-1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [stepBy] { stepBy(1); });
    connect(m_ui->finishButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->steps, &QTabWidget::currentChanged, this, &LeagueSetupDialog::showStep);
    showStep(SeasonStep);
}

LeagueSetupDialog::~LeagueSetupDialog() = default;

void LeagueSetupDialog::setUpSeason(const LeaguePlan &plan)
{
    m_ui->leagueName->setText(plan.name);
    m_ui->format->setCurrentIndex(plan.isSingles() ? singlesFormat : 0);
    m_ui->teamCount->setValue(plan.teamCount());
    m_ui->teamSize->setValue(plan.teamSize);
    m_ui->gamesPerNight->setValue(plan.gamesPerNight);
    m_ui->weekCount->setValue(plan.weekCount);
    m_ui->firstLane->setValue(plan.firstLane);
    showDate(*m_ui->firstDate, plan.firstDate);
    if (m_league.isStarted()) {
        m_ui->teamCount->setMinimum(m_league.teamCount());
        m_ui->weekCount->setMinimum(weeksInUse(m_league));
        for (QWidget *fixed : QWidgetList{m_ui->format, m_ui->teamSize, m_ui->gamesPerNight}) {
            fixed->setEnabled(false);
        }
    }
    connect(m_ui->format, &QComboBox::currentIndexChanged, this, &LeagueSetupDialog::describeSeason);
    connect(m_ui->teamCount, &QSpinBox::valueChanged, this, [this](int teams) {
        if (m_weeksFollowTeams) {
            const QSignalBlocker blocker(m_ui->weekCount);
            m_ui->weekCount->setValue(suggestedWeeks(teams));
        }
        describeSeason();
    });
    connect(m_ui->weekCount, &QSpinBox::valueChanged, this, [this] { m_weeksFollowTeams = false; });
    describeSeason();
}

void LeagueSetupDialog::describeSeason()
{
    const bool singles = m_ui->format->currentIndex() == singlesFormat;
    const int teams = m_ui->teamCount->value();
    m_ui->seasonForm->setRowVisible(m_ui->teamSize, !singles);
    m_ui->teamCountLabel->setText(singles ? tr("Bow&lers:") : tr("&Teams:"));
    m_ui->teamCount->setAccessibleName(singles ? tr("Bowlers") : tr("Teams"));
    QStringList notes{tr("Everyone meets everyone in %n week(s).", nullptr, weeksInRound(teams))};
    if (teams % 2 == 1) {
        notes << tr("With an odd number, there is a bye each week.");
    }
    if (m_league.isStarted()) {
        notes << tr("Weeks can still be added, and a team can join: the weeks to come are then drawn again.");
    }
    m_ui->seasonNote->setText(notes.join(u' '));
}

void LeagueSetupDialog::setUpRoster(const LeaguePlan &plan)
{
    const auto speller = [this](const QString &name) { return m_document.club().store().recognise(name); };
    m_roster = new RosterModel(speller, this);
    m_roster->setPlan(plan);
    m_ui->rosterGrid->setModel(m_roster);
    m_ui->rosterGrid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->rosterGrid->setEditorSetUp([this](QLineEdit &editor, const QModelIndex &index) {
        if (index.column() == RosterModel::BowlerColumn) {
            editor.setCompleter(m_document.club().nameCompleter(&editor));
        }
    });
    connect(m_roster, &RosterModel::entryJudged, this, [this](const QString &problem) {
        m_rosterTyped = true;
        m_ui->problem->showProblem(problem);
    });
    connect(m_ui->rosterGrid, &EntryGrid::finished, this, [this] {
        (m_purpose == Purpose::Change ? m_ui->finishButton : m_ui->nextButton)->setFocus(Qt::TabFocusReason);
    });

    QStringList notes{tr("Type a name, Enter, their entering average if they have one, then Enter again. A position "
                         "left empty is a vacancy.")};
    if (m_purpose == Purpose::NewSeason) {
        notes << tr("Each bowler enters with the average they finished on.");
    } else if (m_league.weeksBowled() > 0) {
        notes << tr("A new name here is another bowler, from week %1. To correct a spelling, rename the bowler on the "
                    "Bowlers page.")
                     .arg(m_league.weeksBowled() + 1);
    }
    m_ui->rosterNote->setText(notes.join(u' '));
}

LeaguePlan LeagueSetupDialog::plan() const
{
    LeaguePlan plan = m_roster->plan();
    plan.name = tidyName(m_ui->leagueName->text());
    plan.resize(m_ui->teamCount->value(), m_ui->format->currentIndex() == singlesFormat ? 1 : m_ui->teamSize->value());
    plan.gamesPerNight = m_ui->gamesPerNight->value();
    plan.weekCount = m_ui->weekCount->value();
    plan.firstLane = m_ui->firstLane->value();
    plan.rules = m_ui->rulesForm->rules();
    plan.dropStrayEntries(m_start);
    // A league imported without dates stays so until it is given one.
    if (plan.firstDate.isValid() || m_ui->firstDate->date() != QDate::currentDate()) {
        plan.firstDate = m_ui->firstDate->date();
    }
    return plan;
}

bool LeagueSetupDialog::checkStepsBefore(int step)
{
    const LeaguePlan wanted = plan();
    int checking = SeasonStep;
    const bool sound = m_ui->problem->attempt([&] {
        if (step > SeasonStep) {
            m_ui->firstDate->commit();
            wanted.checkSeason();
            LeagueStore(m_document.club().store()).checkNameIsFree(wanted.name, m_league.id);
        }
        checking = RosterStep;
        if (step > RosterStep) {
            wanted.checkRoster();
        }
    });
    if (!sound) {
        const QString problem = m_ui->problem->text();
        m_ui->steps->setCurrentIndex(checking);
        m_ui->problem->showProblem(problem);
    }
    return sound;
}

void LeagueSetupDialog::showStep(int step)
{
    if (!checkStepsBefore(step)) {
        return;
    }
    const bool last = step == ScheduleStep || m_purpose == Purpose::Change;
    m_ui->backButton->setVisible(step > SeasonStep && m_purpose != Purpose::Change);
    m_ui->nextButton->setVisible(!last);
    m_ui->finishButton->setVisible(last);
    QPushButton *onward = last ? m_ui->finishButton : m_ui->nextButton;
    onward->setDefault(true);

    QWidget *first = onward;
    if (step == SeasonStep) {
        first = m_ui->leagueName;
    } else if (step == RosterStep) {
        m_roster->setPlan(plan());
        m_ui->rosterGrid->setCurrentIndex(m_ui->rosterGrid->stops().value(0));
        // A new season's roster is filled in already.
        first = m_purpose == Purpose::NewSeason ? first : m_ui->rosterGrid;
    } else if (step == ScheduleStep) {
        m_ui->problem->attempt([this] {
            League league = m_league;
            plan().applyTo(league);
            m_ui->scheduleTable->showTable(LeagueTables::schedule(league));
        });
    }
    if (!m_ui->steps->tabBar()->hasFocus()) {
        first->setFocus();
    }
}

void LeagueSetupDialog::accept()
{
    if (!m_ui->rosterGrid->takeEntry() || !checkStepsBefore(ScheduleStep)) {
        return;
    }
    const bool stored = m_ui->problem->attempt([this] {
        if (m_purpose == Purpose::Change) {
            m_document.reshape([this](League &league) { plan().applyTo(league); });
        } else {
            m_document.add(plan().create());
        }
    });
    if (stored) {
        QDialog::accept();
    }
}

void LeagueSetupDialog::reject()
{
    if (m_rosterTyped) {
        rejectIfConfirmed(*this, tr("Leave without saving the names that you typed?"), tr("Leave"));
    } else {
        QDialog::reject();
    }
}

} // namespace gamenight::bowling
