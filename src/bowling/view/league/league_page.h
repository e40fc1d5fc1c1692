#pragma once

#include "bowling/model/sheet.h"
#include "common/view/tab.h"

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class LeaguePage;
}

class ClubDocument;
class LeagueDocument;
class LeagueNightView;
class Season;

/// The club's leagues: their set-up, nights, standings and printed sheets.
class LeaguePage : public Tab
{
    Q_OBJECT

public:
    explicit LeaguePage(ClubDocument &club, QWidget *parent = nullptr);
    ~LeaguePage() override;

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QList<QMenu *> menus() const override;
    [[nodiscard]] QUndoStack *undoStack() const override;
    [[nodiscard]] QString helpText() const override;
    void takeFocus() override;

signals:
    /// A game of a match is to be opened on the scoresheet.
    void sheetRequested(const gamenight::bowling::Sheet &sheet);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum View { NightView, StandingsView, AveragesView, HighsView, ScheduleView };

    void setUpViews();
    void setUpMenus();
    void enableActions();
    void refresh();
    void listStandingsWeeks();
    void showView();
    void showOutstanding(const Season &season);
    void showStandings(const Season &season);
    void showList(int view, const Season &season);
    void openScheduleRow(int row);
    void deleteLeague();
    [[nodiscard]] Season season() const;

    std::unique_ptr<Ui::LeaguePage> m_ui;
    LeagueDocument *m_document;
    LeagueNightView *m_night = nullptr;
    QMenu *m_menu = nullptr;
    /// The league and its weeks bowled when the choice of standings was last filled.
    std::pair<qint64, int> m_listedProgress;
};

} // namespace gamenight::bowling
