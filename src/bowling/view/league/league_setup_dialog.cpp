#include "bowling/view/league/league_setup_dialog.h"

#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/rules_dialog.h"
#include "bowling/view/league/setup/setup_step.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/dialogs.h"
#include "common/view/message_label.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

namespace gamenight::bowling {

namespace {

LeaguePlan startingPlan(const LeagueDocument &document, LeagueSetupDialog::Purpose purpose)
{
    if (purpose == LeagueSetupDialog::Purpose::Change) {
        return LeaguePlan::of(document.league());
    }
    if (purpose == LeagueSetupDialog::Purpose::NewSeason) {
        return LeaguePlan::nextSeason(document.league(), document.today());
    }
    return LeaguePlan::blank(document.today());
}

} // namespace

LeagueSetupDialog::LeagueSetupDialog(LeagueDocument &document, Purpose purpose, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_purpose(purpose)
    , m_league(purpose == Purpose::Change ? document.league() : League())
    , m_start(startingPlan(document, purpose))
    , m_plan(m_start)
    , m_steps(named("steps", new QTabWidget))
    , m_problem(named("problem", new MessageLabel))
    , m_back(pushButton("backButton", tr("&Back")))
    , m_next(pushButton("nextButton", tr("Ne&xt")))
    , m_finish(pushButton("finishButton", purpose == Purpose::Change ? tr("&Save") : tr("&Create the league")))
{
    setObjectName(u"LeagueSetupDialog"_s);
    setWindowTitle(purpose == Purpose::NewLeague   ? tr("New league")
                   : purpose == Purpose::NewSeason ? tr("New season")
                                                   : tr("Teams, rules and weeks"));
    m_steps->tabBar()->setAccessibleName(tr("Steps"));
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->addTab(makeSeasonStep(m_league, document.today(), purpose == Purpose::NewLeague), tr("1  Season"));
    m_steps->addTab(makeRosterStep(document, rosterNote()), tr("2  Bowlers"));
    m_steps->addTab(makeRulesStep(), tr("3  Rules"));
    m_steps->addTab(makeScheduleStep(m_league), tr("4  Schedule"));
    QPushButton *cancel = pushButton("cancelButton", tr("Cancel"));
    makePrimary(m_next);
    makePrimary(m_finish);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(cancel);
    buttons->addStretch();
    for (QPushButton *button : {m_back, m_next, m_finish}) {
        buttons->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_steps, 1);
    column->addWidget(m_problem);
    column->addLayout(buttons);
    addHeading(*this, "trophy");
    const QSize wanted(168 * fontMetrics().averageCharWidth(), 54 * fontMetrics().height());
    resize(wanted.boundedTo(screen()->availableSize() * 0.88));

    for (int index = 0; index < m_steps->count(); ++index) {
        connect(step(index), &SetupStep::judged, this, [this](const QString &problem) {
            m_typed = true;
            m_problem->showProblem(problem);
        });
        connect(step(index), &SetupStep::finished, this,
                [this] { (m_next->isVisible() ? m_next : m_finish)->setFocus(Qt::TabFocusReason); });
    }
    connect(m_back, &QPushButton::clicked, this, [this] { m_steps->setCurrentIndex(m_shown - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { m_steps->setCurrentIndex(m_shown + 1); });
    connect(m_finish, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_steps, &QTabWidget::currentChanged, this, &LeagueSetupDialog::turnTo);
    showStep(OfSeason);
}

SetupStep *LeagueSetupDialog::step(int index) const
{
    return static_cast<SetupStep *>(m_steps->widget(index));
}

QString LeagueSetupDialog::rosterNote() const
{
    QStringList notes{tr("Type a name, Enter, their entering average if they have one, then Enter again. A position "
                         "left empty is a vacancy.")};
    if (m_purpose == Purpose::NewSeason) {
        notes << tr("Each bowler enters with the average they finished on.");
    } else if (m_league.isStarted()) {
        notes << tr("A new name here is another bowler, from week %1. To correct a spelling, rename the bowler on the "
                    "Bowlers page.")
                     .arg(m_league.weeksBowled() + 1);
    }
    return notes.join(u' ');
}

bool LeagueSetupDialog::takeAndCheck(int before)
{
    int checking = m_shown;
    const bool sound = m_problem->attempt([&] {
        LeaguePlan taken = m_plan;
        step(m_shown)->store(taken);
        taken.dropStrayEntries(m_start);
        m_plan = taken;
        checking = OfSeason;
        if (before > OfSeason) {
            m_plan.checkSeason();
            m_document.checkNameIsFree(m_plan.name, m_league.id);
        }
        checking = OfRoster;
        if (before > OfRoster) {
            m_plan.checkRoster();
        }
    });
    if (!sound) {
        const QSignalBlocker blocker(m_steps);
        m_steps->setCurrentIndex(checking);
        if (checking != m_shown) {
            showStep(checking);
        }
        step(checking)->setFocus();
    }
    return sound;
}

void LeagueSetupDialog::turnTo(int index)
{
    if (index != m_shown && takeAndCheck(index)) {
        showStep(index);
    }
}

void LeagueSetupDialog::showStep(int index)
{
    m_shown = index;
    step(index)->load(m_plan);
    const bool last = index == OfSchedule || m_purpose == Purpose::Change;
    m_back->setVisible(index > OfSeason && m_purpose != Purpose::Change);
    m_next->setVisible(!last);
    m_finish->setVisible(last);
    QPushButton *onward = last ? m_finish : m_next;
    onward->setDefault(true);
    // A new season's roster is filled in already.
    const bool toType = index == OfSeason || index == OfRules || (index == OfRoster && m_purpose != Purpose::NewSeason);
    if (!m_steps->tabBar()->hasFocus()) {
        (toType ? static_cast<QWidget *>(step(index)) : onward)->setFocus(Qt::TabFocusReason);
    }
}

bool LeagueSetupDialog::saveChanges()
{
    LeaguePlan plan = m_plan;
    const LeagueRules rules = std::exchange(plan.rules, m_start.rules);
    const bool ask = rules != m_start.rules && m_league.isStarted();
    const std::optional<int> fromWeek = ask ? askFirstWeekOfRules(this, m_document.season(), rules) : 1;
    if (!fromWeek) {
        return false;
    }
    plan.changeRules(rules, *fromWeek);
    m_document.edit(tr("Change of the league"), std::nullopt, [&](League &league) {
        if (static_cast<const LeagueSetup &>(league) != m_start) {
            throw Error(tr("The league was changed in another window. Cancel, and try again."));
        }
        plan.applyTo(league);
    });
    return true;
}

void LeagueSetupDialog::accept()
{
    if (!takeAndCheck(OfSchedule)) {
        return;
    }
    m_problem->attempt([this] {
        if (m_purpose != Purpose::Change) {
            m_document.add(m_plan.create());
        } else if (!saveChanges()) {
            return;
        }
        QDialog::accept();
    });
}

void LeagueSetupDialog::reject()
{
    if (m_typed) {
        rejectIfConfirmed(*this, tr("Leave without saving the names that you typed?"), tr("Leave"));
    } else {
        QDialog::reject();
    }
}

} // namespace gamenight::bowling
