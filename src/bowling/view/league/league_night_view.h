#pragma once

#include "bowling/model/league/season.h"
#include "bowling/model/sheet.h"
#include "bowling/view/league/totals_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace gamenight {
class EmptyState;
class MessageLabel;
class SpareRoom;
} // namespace gamenight

namespace gamenight::bowling {

class EntryGrid;
class LaneRace;
class LeagueDocument;
class WeekCard;

/// One week's matches, and the chosen one's scores in a grid.
class LeagueNightView : public QWidget
{
    Q_OBJECT

public:
    LeagueNightView(LeagueDocument &document, QWidget *parent);

    /// For the page's menu.
    [[nodiscard]] QList<QAction *> menuActions() const;
    /// Shows the match that has this game, with the cursor on the first score that it lacks.
    void showMatch(const SeatId &at);
    void showSeat(const SeatId &at);
    /// Gives the keys to the grid. With the grid as a focus proxy, Tab would jump past all that stands before it.
    void takeFocus();

signals:
    void sheetRequested(const gamenight::bowling::Sheet &sheet);
    void standingsRequested();

private:
    using SeatWork = std::function<void(const SeatId &)>;

    // What it shows: league_night_view.cpp.
    [[nodiscard]] QWidget *makeMatchCard();
    void refresh();
    void showWeek(int week);
    void showMatchOfIndex(int index);
    void showGrid();
    void showNoMatch();
    void showNotes();
    void fitGrid();
    void goToFirstOpenGame();
    void finishMatch();
    void goToNextMatch();
    /// The next one of the night that lacks scores, or -1.
    [[nodiscard]] int nextOpenMatch() const;
    [[nodiscard]] bool isOnTotals() const;

    // What it does: league_night_actions.cpp.
    void makeActions();
    QAction *addSeatAction(const char *name, const QString &text, const QKeySequence &keys, const SeatWork &work);
    void updateActions();
    bool enter(TotalsModel::Entry entry, const SeatId &at, const QString &text);
    void enterScore(const SeatId &at, const QString &text);
    void enterPayment(const SeatId &at, const QString &text);
    void togglePaid(const SeatId &at);
    void markAllPaid(const SeatId &at);
    void markAbsent(const SeatId &at);
    void moveInOrder(const SeatId &at, int by);
    void openSheet(const SeatId &at);
    void tellChangedResults();

    /// -1 while the week has no matches to show.
    [[nodiscard]] int matchIndex() const;
    /// Whether the week shown is paid for.
    [[nodiscard]] bool hasFee() const;
    /// The game under the cursor; on a team's rows, that team's.
    [[nodiscard]] SeatId currentSeat() const;

    LeagueDocument &m_document;
    TotalsModel *m_totals;
    WeekCard *m_weekCard;
    QStackedWidget *m_stack;
    EmptyState *m_noMatch;
    QPushButton *m_pairButton;
    QLabel *m_title;
    QPushButton *m_sheetButton = nullptr;
    QPushButton *m_nextButton = nullptr;
    QPushButton *m_paidButton = nullptr;
    EntryGrid *m_grid;
    LaneRace *m_race;
    SpareRoom *m_room;
    MessageLabel *m_problem;
    QLabel *m_query;
    QLabel *m_hint;
    /// For any bowler's row, and only for a named bowler's.
    QList<QAction *> m_rowActions;
    QList<QAction *> m_bowlerActions;
    QAction *m_byGame = nullptr;
    QAction *m_allPaid = nullptr;

    qint64 m_leagueId = 0;
    int m_weeksBowled = 0;
    /// A seat of the match shown.
    SeatId m_at;
    /// Up to the week shown.
    Season m_season;
    /// The results as they last stood with that match complete, to tell what a correction changes.
    Season m_settled;
    /// Scores typed here that are far from their bowler's average.
    QList<SeatId> m_queried;
    /// The cursor is to move on once the scores from the scoresheet are read.
    bool m_sheetOpened = false;
};

} // namespace gamenight::bowling
