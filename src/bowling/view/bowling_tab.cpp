#include "bowling/view/bowling_tab.h"

#include "bowling/view/club/bowlers_page.h"
#include "bowling/view/club/club_actions.h"
#include "bowling/view/club/club_banner.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/games_page.h"
#include "bowling/view/league/league_page.h"
#include "bowling/view/page_switcher.h"
#include "bowling/view/sheet/scoresheet_page.h"
#include "bowling/view/sheet/sheet_document.h"
#include "bowling/view/statistics/statistics_page.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/theme.h"

#include <QAction>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gamenight::bowling {

BowlingTab::BowlingTab(const AppContext &context, QWidget *parent)
    : Tab(parent)
    , m_club(std::make_unique<ClubDocument>(context))
    , m_sheet(std::make_unique<SheetDocument>(*m_club))
    , m_clubActions(new ClubActions(*m_club, this))
    , m_switcher(new PageSwitcher(PageSwitcher::Level::Page, this))
    , m_stack(new QStackedWidget(this))
    , m_fileSeparator(new QAction(this))
    , m_viewSeparator(new QAction(this))
{
    m_fileSeparator->setSeparator(true);
    m_viewSeparator->setSeparator(true);
    m_switcher->setObjectName(u"pageSwitcher"_s);
    m_switcher->setAccessibleName(tr("Bowling pages"));
    for (const QString &title : {tr("Scoresheet"), tr("Games"), tr("Bowlers"), tr("Statistics"), tr("League")}) {
        addPageTitle(title);
    }

    auto *top = new QVBoxLayout;
    top->setContentsMargins(12, 8, 12, 8);
    top->setSpacing(8);
    top->addWidget(m_switcher, 0, Qt::AlignLeft);
    top->addWidget(new ClubBanner(*m_club, this));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_stack, 1);

    showCurrentPage();
    connect(m_switcher, &QTabBar::currentChanged, this, &BowlingTab::showCurrentPage);
    connect(m_clubActions, &ClubActions::statusMessage, this, &Tab::statusMessage);
    connect(m_clubActions, &ClubActions::imported, this, [this] {
        if (m_switcher->currentIndex() == static_cast<int>(Page::Scoresheet)) {
            showPage(Page::Games);
        }
    });
}

/// The widgets go before the documents that they show.
BowlingTab::~BowlingTab()
{
    hide();
    while (!children().isEmpty()) {
        delete children().constLast();
    }
}

void BowlingTab::addPageTitle(const QString &title)
{
    const int index = m_switcher->addTab(title);
    auto *action = new QAction(title, this);
    action->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
    connect(action, &QAction::triggered, this, [this, index] {
        showPage(static_cast<Page>(index));
        revealFocus(window());
    });
    m_pageActions << action;
}

void BowlingTab::showPage(Page page)
{
    m_switcher->setCurrentIndex(static_cast<int>(page));
    takeFocus();
}

void BowlingTab::showCurrentPage()
{
    const int index = m_switcher->currentIndex();
    // Arrow keys on the switcher walk through the pages, so it keeps the focus that it has.
    const bool walking = m_switcher->hasFocus();
    attempt(this, [this, index] {
        if (!m_pages.contains(index)) {
            Tab *page = createPage(static_cast<Page>(index));
            m_pages.insert(index, page);
            m_stack->addWidget(page);
            connect(page, &Tab::statusMessage, this, &Tab::statusMessage);
            connect(page, &Tab::actionsChanged, this, &Tab::actionsChanged);
        }
        m_stack->setCurrentWidget(m_pages.value(index));
    });
    if (!walking) {
        takeFocus();
    }
    emit actionsChanged();
}

Tab *BowlingTab::createPage(Page page)
{
    switch (page) {
    case Page::Games: {
        auto *games = new GamesPage(*m_club, this);
        connect(games, &GamesPage::openRequested, this, [this](const GameRecord &game) {
            if (attempt(this, [&] { m_sheet->openGame(game); })) {
                showPage(Page::Scoresheet);
            }
        });
        connect(games, &GamesPage::exportRequested, m_clubActions, &ClubActions::exportShown);
        return games;
    }
    case Page::Bowlers:
        return new BowlersPage(*m_club, this);
    case Page::Statistics:
        return new StatisticsPage(*m_club, this);
    case Page::League: {
        auto *league = new LeaguePage(*m_club, this);
        connect(league, &LeaguePage::sheetRequested, this, [this](const Sheet &sheet) {
            m_sheet->open(sheet);
            showPage(Page::Scoresheet);
        });
        return league;
    }
    case Page::Scoresheet:
        break;
    }
    auto *scoresheet = new ScoresheetPage(*m_sheet, this);
    connect(scoresheet, &ScoresheetPage::matchFinished, this, [this] { showPage(Page::League); });
    return scoresheet;
}

Tab *BowlingTab::currentPage() const
{
    return static_cast<Tab *>(m_stack->currentWidget());
}

QList<QAction *> BowlingTab::fileActions() const
{
    return currentPage()->fileActions() << m_fileSeparator << m_clubActions->fileActions();
}

QList<QAction *> BowlingTab::editActions() const
{
    return currentPage()->editActions();
}

QList<QAction *> BowlingTab::viewActions() const
{
    return QList(m_pageActions) << m_viewSeparator << currentPage()->viewActions();
}

QList<QMenu *> BowlingTab::menus() const
{
    return currentPage()->menus();
}

QUndoStack *BowlingTab::undoStack() const
{
    return currentPage()->undoStack();
}

QString BowlingTab::guidePage() const
{
    return currentPage()->guidePage();
}

void BowlingTab::takeFocus()
{
    currentPage()->takeFocus();
}

void BowlingTab::openFile(const QString &path)
{
    m_clubActions->importFile(path);
}

bool BowlingTab::canClose()
{
    return std::ranges::all_of(m_pages, &Tab::canClose) && m_clubActions->canClose();
}

} // namespace gamenight::bowling
