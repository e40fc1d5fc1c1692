#include "app/main_window.h"

#include "app/about.h"
#include "app/features.h"
#include "app/guide/guide.h"
#include "app/guide/guide_window.h"
#include "app/incoming_files.h"
#include "app/screen_reader.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/motion.h"
#include "common/view/plain_text.h"
#include "common/view/tab.h"
#include "common/view/theme.h"
#include "common/view/toast.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QScreen>
#include <QTabBar>
#include <QUndoGroup>
#include <QUndoStack>
#include <QVBoxLayout>

namespace gamenight::app {
namespace {

/// The slalom's field at its true size, with its margins.
constexpr QSize idealPageSize(1280, 824);
constexpr QSize roomForWindowFrame(16, 40);

/// Makes radio items of actions that stand in the order of the enumeration.
template <typename Choice, typename Handler>
void offerChoices(QObject *owner, const QList<QAction *> &actions, Choice current, Handler choose)
{
    auto *group = new QActionGroup(owner);
    for (int index = 0; index < actions.size(); ++index) {
        group->addAction(actions[index])->setChecked(static_cast<Choice>(index) == current);
        QObject::connect(actions[index], &QAction::triggered, owner, [=] { choose(static_cast<Choice>(index)); });
    }
}

} // namespace

MainWindow::MainWindow(AppContext context, Preferences preferences)
    : m_context(std::move(context))
    , m_preferences(std::move(preferences))
    , m_ui(std::make_unique<Ui::MainWindow>())
    , m_undoGroup(new QUndoGroup(this))
{
    QApplication::setWindowIcon(programIcon());
    guardDataFolder(this, m_context.dataDir);
    helpScreenReaders(this);
    m_ui->setupUi(this);
    addPages();
    setUpActions();
    restoreSize();
    m_ui->tabs->setCurrentIndex(m_preferences.tab);
    showCurrentTab();
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, [this] { dismissToast(this); });
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &MainWindow::showCurrentTab);
    connect(new IncomingFiles(this), &IncomingFiles::arrived, this, &MainWindow::openFiles);
    // Queued, because the tab bar takes the focus during the click, and would then take the arrow keys.
    connect(m_ui->tabs, &QTabWidget::tabBarClicked, this, &MainWindow::showCurrentTab, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    m_ui->tabs->blockSignals(true);
    destroyTabs();
    m_undoGroup->disconnect(this);
}

Tab *MainWindow::currentTab() const
{
    return m_tabs.at(m_ui->tabs->currentIndex());
}

void MainWindow::openFiles(const QStringList &paths)
{
    const std::vector<TabKind> kinds = tabKinds();
    for (const QString &path : paths) {
        // If none claims it, the current tab says what is wrong with it.
        if (const auto kind = std::ranges::find(kinds, tabForFile(path), &TabKind::id); kind != kinds.end()) {
            m_ui->tabs->setCurrentIndex(static_cast<int>(kind - kinds.begin()));
        }
        if (Tab *tab = currentTab()) {
            attempt(this, [&] { tab->openFile(path); });
        }
    }
}

void MainWindow::addPages()
{
    for (const TabKind &kind : tabKinds()) {
        auto *page = new QWidget;
        (new QVBoxLayout(page))->setContentsMargins({});
        const int index = m_ui->tabs->addGame(page, kind.id);
        m_tabs.push_back(nullptr);

        auto *action = new QAction(this);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        connect(action, &QAction::triggered, this, [this, index] {
            m_ui->tabs->setCurrentIndex(index);
            revealFocus(this);
        });
        m_tabActions += action;
    }
    m_ui->viewMenu->insertActions(m_ui->viewMenu->actions().constFirst(), m_tabActions);
    nameTabs();
}

void MainWindow::nameTabs()
{
    int index = 0;
    for (const TabKind &kind : tabKinds()) {
        m_ui->tabs->setTabText(index, kind.title);
        m_tabActions[index++]->setText(kind.title);
    }
}

void MainWindow::setUpActions()
{
    m_ui->quitAction->setShortcut(Qt::CTRL | Qt::Key_Q);
    m_ui->undoAction->setShortcuts(QKeySequence::Undo);
    m_ui->redoAction->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_ui->helpAction->setShortcut(Qt::Key_F1);
    m_ui->fullScreenAction->setShortcut(Qt::Key_F11);

    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->undoAction, &QAction::triggered, this, [this] { attempt(this, [this] { m_undoGroup->undo(); }); });
    connect(m_ui->redoAction, &QAction::triggered, this, [this] { attempt(this, [this] { m_undoGroup->redo(); }); });
    connect(m_undoGroup, &QUndoGroup::indexChanged, this, &MainWindow::updateUndoActions);
    connect(m_ui->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(m_ui->aboutAction, &QAction::triggered, this, [this] { showAbout(this); });
    connect(m_ui->helpAction, &QAction::triggered, this, &MainWindow::showGuide);
    setReduceMotion(m_preferences.reduceMotion);
    m_ui->reduceMotionAction->setChecked(m_preferences.reduceMotion);
    connect(m_ui->reduceMotionAction, &QAction::triggered, this, [this](bool reduced) {
        m_preferences.reduceMotion = reduced;
        m_preferences.saveMotion(m_context);
        setReduceMotion(reduced);
    });
    offerChoices(this, m_ui->languageMenu->actions(), m_preferences.language,
                 [this](Language language) { changeLanguage(language); });
    offerChoices(this, m_ui->themeMenu->actions(), m_preferences.theme, [this](Theme theme) { changeTheme(theme); });
}

void MainWindow::showGuide()
{
    if (m_guide == nullptr) {
        m_guide = std::make_unique<GuideWindow>();
    }
    const Tab *tab = currentTab();
    m_guide->showPage(tab != nullptr ? tab->guidePage() : guideIndex);
}

void MainWindow::restoreSize()
{
    if (restoreGeometry(m_preferences.geometry)) {
        return;
    }
    const int bars = m_ui->menuBar->sizeHint().height() + m_ui->tabs->tabBar()->sizeHint().height();
    resize((idealPageSize + QSize(0, bars)).boundedTo(screen()->availableSize() - roomForWindowFrame));
}

void MainWindow::showCurrentTab()
{
    const int index = m_ui->tabs->currentIndex();
    applyMood(tabKinds()[index].mood);
    if (m_tabs[index] == nullptr) {
        attempt(this, [this, index] {
            Tab *tab = tabKinds()[index].create(m_context);
            m_tabs[index] = tab;
            m_ui->tabs->widget(index)->layout()->addWidget(tab);
            tab->returnTo(m_bookmarks.take(index));
            if (isVisible()) {
                tab->show();
            }
            connect(tab, &Tab::actionsChanged, this, &MainWindow::lendMenus);
            connect(tab, &Tab::statusMessage, this, [this](const QString &text) { showToast(this, text); });
        });
    }
    lendMenus();
    if (Tab *tab = currentTab()) {
        tab->takeFocus();
    }
}

void MainWindow::takeBackMenus()
{
    for (const auto &[menu, action] : m_borrowed) {
        if (action != nullptr) {
            menu->removeAction(action);
        }
    }
    m_borrowed.clear();
}

void MainWindow::lendMenus()
{
    takeBackMenus();
    const auto lend = [this](QWidget *menu, QAction *before, const QList<QAction *> &actions) {
        for (QAction *action : actions) {
            menu->insertAction(before, action);
            m_borrowed.emplace_back(menu, action);
        }
    };
    QUndoStack *stack = nullptr;
    if (const Tab *tab = currentTab()) {
        lend(m_ui->fileMenu, m_ui->fileMenu->actions().constFirst(), tab->fileActions());
        lend(m_ui->editMenu, nullptr, tab->editActions());
        lend(m_ui->viewMenu, m_ui->viewMenu->actions().at(m_tabActions.size() + 1), tab->viewActions());
        for (const QMenu *menu : tab->menus()) {
            lend(m_ui->menuBar, m_ui->helpMenu->menuAction(), {menu->menuAction()});
        }
        stack = tab->undoStack();
    }
    if (stack != nullptr) {
        m_undoGroup->addStack(stack);
    }
    m_undoGroup->setActiveStack(stack);
    updateUndoActions();
}

void MainWindow::updateUndoActions()
{
    const QString undone = plainLabel(m_undoGroup->undoText());
    const QString redone = plainLabel(m_undoGroup->redoText());
    m_ui->undoAction->setText(undone.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(undone));
    m_ui->redoAction->setText(redone.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(redone));
    m_ui->undoAction->setEnabled(m_undoGroup->canUndo());
    m_ui->redoAction->setEnabled(m_undoGroup->canRedo());
}

void MainWindow::changeLanguage(Language language)
{
    if (language == m_preferences.language) {
        return;
    }
    if (!tabsCanClose()) {
        m_ui->languageMenu->actions().at(static_cast<int>(m_preferences.language))->setChecked(true);
        return;
    }
    m_preferences.language = language;
    m_preferences.saveLanguage(m_context);
    for (int index = 0; index < std::ssize(m_tabs); ++index) {
        if (m_tabs[index] != nullptr) {
            m_bookmarks.insert(index, m_tabs[index]->bookmark());
        }
    }
    // The tabs store as they go, so building them anew is the one way that leaves no old text behind.
    destroyTabs();
    applyLanguage(language);
    setLocale(QLocale());
    m_ui->retranslateUi(this);
    dismissToast(this);
    nameTabs();
    showCurrentTab();
}

void MainWindow::changeTheme(Theme theme)
{
    m_preferences.theme = theme;
    m_preferences.saveTheme(m_context);
    applyTheme(theme);
}

bool MainWindow::tabsCanClose()
{
    return std::ranges::all_of(m_tabs, [](Tab *tab) { return tab == nullptr || tab->canClose(); });
}

void MainWindow::destroyTabs()
{
    takeBackMenus();
    m_undoGroup->setActiveStack(nullptr);
    for (Tab *&tab : m_tabs) {
        if (tab != nullptr) {
            tab->disconnect(this);
            // Hidden first, so that what losing the focus sets off still finds the tab whole.
            tab->hide();
            delete std::exchange(tab, nullptr);
        }
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(tabsCanClose());
    if (event->isAccepted()) {
        m_preferences.tab = m_ui->tabs->currentIndex();
        m_preferences.geometry = saveGeometry();
        m_preferences.saveWindow(m_context);
        m_guide.reset();
    }
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange) {
        m_ui->fullScreenAction->setChecked(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

} // namespace gamenight::app
