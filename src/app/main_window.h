#pragma once

#include "app/preferences.h"

#include <QHash>
#include <QMainWindow>
#include <QPointer>

class QUndoGroup;

namespace gamenight {
class Tab;
}

namespace gamenight::app {

namespace Ui {
class MainWindow;
}

class GuideWindow;

/// Hosts the tabs, and lends the menu bar to the current one.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(AppContext context, Preferences preferences);
    ~MainWindow() override;

    [[nodiscard]] Tab *currentTab() const;
    /// Each in the tab that reads it.
    void openFiles(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void setUpActions();
    void addPages();
    void nameTabs();
    void showGuide();
    void restoreSize();
    void showCurrentTab();
    void lendMenus();
    void takeBackMenus();
    void updateUndoActions();
    void changeLanguage(Language language);
    void changeTheme(Theme theme);
    [[nodiscard]] bool tabsCanClose();
    void destroyTabs();

    AppContext m_context;
    Preferences m_preferences;
    std::unique_ptr<Ui::MainWindow> m_ui;
    QUndoGroup *m_undoGroup;
    /// Built when first asked for.
    std::unique_ptr<GuideWindow> m_guide;
    /// By index; null until first shown.
    std::vector<Tab *> m_tabs;
    /// By tab, from a change of language until that tab is built again.
    QHash<int, QString> m_bookmarks;
    QList<QAction *> m_tabActions;
    /// The current tab's actions, each with the menu that shows it.
    std::vector<std::pair<QWidget *, QPointer<QAction>>> m_borrowed;
};

} // namespace gamenight::app
