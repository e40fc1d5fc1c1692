#pragma once

#include "bowling/model/league/season.h"
#include "bowling/model/sheet.h"
#include "common/view/tab.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace gamenight {
class EmptyState;
class MessageLabel;
} // namespace gamenight

namespace gamenight::bowling {

class ClubDocument;
class LeagueDocument;
class LeagueNightView;
class LeagueSharing;
class SeasonView;

/// The club's leagues: their set-up, nights, standings, awards, schedule and money.
class LeaguePage : public Tab
{
    Q_OBJECT

public:
    explicit LeaguePage(ClubDocument &club, QWidget *parent = nullptr);

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QList<QMenu *> menus() const override { return {m_menu}; }
    [[nodiscard]] QUndoStack *undoStack() const override;
    [[nodiscard]] QString guidePage() const override;
    void takeFocus() override;

signals:
    /// A game of a match is to be opened on the scoresheet.
    void sheetRequested(const gamenight::bowling::Sheet &sheet);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum class View { LeagueNight, Standings, Averages, Awards, Schedule, Money };

    // What it shows: league_page.cpp.
    [[nodiscard]] QWidget *makeLeagueState();
    void addView(const QString &title, SeasonView *added);
    [[nodiscard]] View view() const;
    void switchTo(View wanted);
    void refresh();
    void listLeagues();
    void listStandingsWeeks();
    void showView();
    /// After the week chosen, where one can be.
    [[nodiscard]] Season season() const;

    // What its menus do: league_page_actions.cpp.
    void makeActions();
    QAction *addPageAction(const char *name, const QString &text, const std::function<void()> &work);
    void enableActions();
    void handOver();
    void deleteLeague();

    LeagueDocument *m_document;
    QStackedWidget *m_states;
    EmptyState *m_empty;
    QPushButton *m_setUpButton;
    QComboBox *m_leagueChoice;
    QTabBar *m_tabs;
    QPushButton *m_printButton;
    QPushButton *m_shareButton;
    QPushButton *m_leagueButton;
    MessageLabel *m_problem;
    QWidget *m_strip;
    QComboBox *m_standingsWeek;
    QLabel *m_outstanding;
    QStackedWidget *m_views;
    LeagueNightView *m_night;
    QMenu *m_menu = nullptr;
    LeagueSharing *m_sharing = nullptr;
    /// Those that need a league that can be read.
    QList<QAction *> m_leagueActions;
    QAction *m_deleteAction = nullptr;
    /// The league, its weeks bowled and those in use when the choice of standings was last filled.
    std::tuple<qint64, int, int> m_listedProgress;
};

} // namespace gamenight::bowling
