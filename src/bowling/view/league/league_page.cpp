#include "bowling/view/league/league_page.h"

#include "bowling/report/league/league_text.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/league_night_view.h"
#include "bowling/view/league/season_views.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/empty_state.h"
#include "common/view/message_label.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace gamenight::bowling {

LeaguePage::LeaguePage(ClubDocument &club, QWidget *parent)
    : Tab(parent)
    , m_document(new LeagueDocument(club, this))
    , m_states(new QStackedWidget)
    , m_empty(new EmptyState)
    , m_setUpButton(named("setUpButton", m_empty->addButton(tr("Set up a league…"))))
    , m_leagueChoice(named("leagueChoice", new QComboBox))
    , m_tabs(named("viewTabs", new QTabBar))
    , m_printButton(pushButton("printButton", tr("Print"), "print"))
    , m_shareButton(pushButton("shareButton", tr("Share"), "share"))
    , m_leagueButton(pushButton("leagueButton", tr("League"), "settings"))
    , m_problem(named("leagueProblem", new MessageLabel))
    , m_strip(new QWidget)
    , m_standingsWeek(named("standingsWeek", new QComboBox))
    , m_outstanding(named("outstanding", plainTextLabel({}, "muted")))
    , m_views(new QStackedWidget)
    , m_night(new LeagueNightView(*m_document, this))
{
    m_empty->setContent(u":/art/bowling/trophy.svg"_s, tr("Keep a league"),
                        tr("Name the teams and their bowlers, and Game Night draws the schedule. Each week, type the "
                           "scores: handicaps, points, standings and awards follow.\n\nIs the season already in a "
                           "spreadsheet, or was it handed over to you? Drop its file on this window."));
    // Until the league is read, an empty page holds the keys.
    m_states->addWidget(new QWidget);
    m_states->addWidget(m_empty);
    m_states->addWidget(makeLeagueState());
    auto *page = new QVBoxLayout(this);
    page->setContentsMargins(space::medium, 0, space::medium, space::medium);
    page->addWidget(m_states);
    makeActions();

    connect(m_document, &LeagueDocument::changed, this, &LeaguePage::refresh);
    connect(m_document, &LeagueDocument::undoFailed, this,
            [this](const QString &message) { showError(this, message); });
    connect(m_document, &LeagueDocument::revisited, this, [this](const SeatId &where) {
        if (view() != View::Schedule) {
            switchTo(View::LeagueNight);
            m_night->showSeat(where);
        }
    });
    connect(m_night, &LeagueNightView::sheetRequested, this, &LeaguePage::sheetRequested);
    connect(m_night, &LeagueNightView::standingsRequested, this, [this] { switchTo(View::Standings); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showView();
        if (!m_tabs->hasFocus()) {
            takeFocus();
        }
    });
    connect(m_standingsWeek, &QComboBox::activated, this, &LeaguePage::showView);
    connect(m_leagueChoice, &QComboBox::activated, this,
            [this] { m_document->choose(m_leagueChoice->currentData().toLongLong()); });
}

QWidget *LeaguePage::makeLeagueState()
{
    constexpr int nameLetters = 10;
    m_leagueChoice->setAccessibleName(tr("League"));
    m_leagueChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_leagueChoice->setMaximumWidth(3 * nameLetters * fontMetrics().averageCharWidth());
    m_leagueChoice->setMinimumWidth(nameLetters * fontMetrics().averageCharWidth());
    // Picking a league with the mouse leaves the keys with its scores.
    m_leagueChoice->setFocusPolicy(Qt::TabFocus);
    m_tabs->setAccessibleName(tr("Views of the league"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_standingsWeek->setAccessibleName(tr("As they stood"));
    m_standingsWeek->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto *header = new QHBoxLayout;
    header->addWidget(m_leagueChoice);
    header->addWidget(m_tabs, 1);
    header->addWidget(m_printButton);
    header->addWidget(m_leagueButton);
    auto *strip = new QHBoxLayout(m_strip);
    strip->setContentsMargins({});
    strip->addWidget(m_standingsWeek);
    strip->addWidget(m_outstanding, 1);
    strip->addWidget(m_shareButton);

    m_tabs->addTab(tr("League night"));
    m_views->addWidget(m_night);
    addView(tr("Standings"), makeStandingsView());
    addView(tr("Averages"), makeAveragesView());
    addView(tr("Awards"), makeAwardsView());
    addView(tr("Schedule"), makeScheduleView(*m_document));
    addView(tr("Money"), makeMoneyView(*m_document));

    auto *state = new QWidget;
    auto *column = new QVBoxLayout(state);
    column->setContentsMargins({});
    column->setSpacing(space::small);
    column->addLayout(header);
    column->addWidget(m_problem);
    column->addWidget(m_strip);
    column->addWidget(m_views, 1);
    return state;
}

void LeaguePage::addView(const QString &title, SeasonView *added)
{
    m_tabs->addTab(title);
    m_views->addWidget(added);
    if (added->controls() != nullptr) {
        static_cast<QHBoxLayout *>(m_strip->layout())->insertWidget(1, added->controls());
    }
    connect(added, &SeasonView::matchRequested, this, [this](const SeatId &at) {
        m_night->showMatch(at);
        switchTo(View::LeagueNight);
    });
}

QUndoStack *LeaguePage::undoStack() const
{
    return &m_document->undoStack();
}

LeaguePage::View LeaguePage::view() const
{
    return static_cast<View>(m_tabs->currentIndex());
}

void LeaguePage::switchTo(View wanted)
{
    m_tabs->setCurrentIndex(static_cast<int>(wanted));
}

void LeaguePage::takeFocus()
{
    if (m_states->currentIndex() == 0) {
        m_states->currentWidget()->setFocus();
    } else if (m_states->currentWidget() == m_empty) {
        m_setUpButton->setFocus();
    } else if (view() == View::LeagueNight) {
        m_night->takeFocus();
    } else {
        m_views->currentWidget()->setFocus();
    }
}

void LeaguePage::showEvent(QShowEvent *event)
{
    Tab::showEvent(event);
    m_document->setShown(true);
}

void LeaguePage::hideEvent(QHideEvent *event)
{
    Tab::hideEvent(event);
    m_document->setShown(false);
}

void LeaguePage::refresh()
{
    listLeagues();
    m_problem->showProblem(m_document->problem());
    m_views->setVisible(m_document->hasLeague());
    if (const int money = static_cast<int>(View::Money);
        m_tabs->isTabVisible(money) != m_document->league().hasMoney()) {
        m_tabs->setTabVisible(money, m_document->league().hasMoney());
    }
    listStandingsWeeks();
    showView();

    QWidget *state = m_document->currentId() == 0 ? m_empty : m_states->widget(m_states->count() - 1);
    if (state != m_states->currentWidget()) {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        m_states->setCurrentWidget(state);
        if (hadFocus) {
            takeFocus();
        }
    }
}

void LeaguePage::listLeagues()
{
    QList<LeagueEntry> listed;
    for (int index = 0; index < m_leagueChoice->count(); ++index) {
        listed.append({m_leagueChoice->itemData(index).toLongLong(), m_leagueChoice->itemText(index)});
    }
    if (listed != m_document->leagues()) {
        m_leagueChoice->clear();
        for (const LeagueEntry &entry : m_document->leagues()) {
            m_leagueChoice->addItem(entry.name, entry.id);
        }
    }
    m_leagueChoice->setCurrentIndex(m_leagueChoice->findData(m_document->currentId()));
    m_leagueChoice->setToolTip(plainToolTip(m_leagueChoice->currentText()));
}

void LeaguePage::listStandingsWeeks()
{
    const League &league = m_document->league();
    const int bowled = m_document->season().weeksCounted();
    const std::tuple progress(league.id, bowled, league.weeksInUse());
    const bool movedOn = std::exchange(m_listedProgress, progress) != progress;
    const int chosen = movedOn ? bowled : m_standingsWeek->currentData().toInt();
    // While scores are typed the choice is out of sight, and only needs to know where it stands.
    if (!movedOn && view() == View::LeagueNight) {
        return;
    }
    m_standingsWeek->clear();
    for (int weeks = league.weeksBefore; weeks <= qMax(std::get<2>(progress), bowled); ++weeks) {
        m_standingsWeek->addItem(LeagueText::progress(league, weeks), weeks);
    }
    m_standingsWeek->setCurrentIndex(m_standingsWeek->findData(chosen));
}

Season LeaguePage::season() const
{
    const Season &today = m_document->season();
    return m_strip->isHidden() ? today : today.after(m_standingsWeek->currentData().toInt());
}

void LeaguePage::showView()
{
    m_strip->setVisible(m_document->hasLeague() && view() >= View::Standings && view() <= View::Awards);
    enableActions();
    m_views->setCurrentIndex(m_tabs->currentIndex());
    auto *shown = qobject_cast<SeasonView *>(m_views->currentWidget());
    if (shown == nullptr || !m_document->hasLeague()) {
        return;
    }
    for (const SeasonView *each : m_views->findChildren<SeasonView *>(Qt::FindDirectChildrenOnly)) {
        if (each->controls() != nullptr) {
            each->controls()->setVisible(each == shown);
        }
    }
    listStandingsWeeks();
    const Season chosen = season();
    shown->showSeason(chosen);

    QStringList outstanding = LeagueText::outstanding(chosen);
    constexpr qsizetype mostListed = 2;
    if (const qsizetype more = outstanding.size() - mostListed; more > 0) {
        outstanding.resize(mostListed);
        outstanding << tr("%n more match(es) (lacks|lack) scores.", nullptr, static_cast<int>(more));
    }
    m_outstanding->setText(outstanding.join(u' '));
}

} // namespace gamenight::bowling
