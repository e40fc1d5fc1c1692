#pragma once

#include <QObject>

#include <functional>
#include <optional>

class QAction;
class QMenu;

namespace gamenight::slalom {

class SlalomDocument;
struct Replay;
struct SlalomSettings;

/// What the menus and the cards' buttons do, with the dialogs that they open.
class SlalomActions : public QObject
{
    Q_OBJECT

public:
    SlalomActions(SlalomDocument &document, QWidget &tab);

    QList<QAction *> file;
    QList<QAction *> view;
    QList<QMenu *> menus;

    // Those that have a button too.
    QList<QAction *> levels;
    /// The modes, and the party.
    QList<QAction *> ways;
    QAction *go = nullptr;
    QAction *retry = nullptr;
    QAction *showMe = nullptr;
    QAction *newCourse = nullptr;
    QAction *copyResult = nullptr;
    QAction *party = nullptr;

signals:
    /// Before each action: the keys go back to the game.
    void triggered();
    void noticed(const QString &message);

private:
    using Condition = std::function<bool()>;

    QAction *add(const char *name, const QString &text, const std::function<void()> &work);
    QAction *addSwitch(const char *name, const QString &text, bool SlalomSettings::*setting);
    QAction *enableWhen(const Condition &condition, QAction *action);
    QAction *checkWhen(const Condition &condition, QAction *action);
    /// For actions that would take a party off its course.
    QAction *solo(QAction *action);

    void addFileActions();
    void addGameMenu();
    void addLevelMenu();
    void addWays();
    void addCourseMenu();
    void refresh();

    [[nodiscard]] std::optional<Replay> askReplay(const QString &title);
    void saveReplay();
    void askCode();
    void toggleParty();
    void askKeys();

    SlalomDocument &m_document;
    QWidget &m_tab;
    std::vector<std::function<void()>> m_updates;
};

} // namespace gamenight::slalom
