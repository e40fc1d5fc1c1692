#pragma once

#include "bowling/model/league/match_result.h"
#include "bowling/model/sheet.h"

#include <QWidget>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class LeagueNightView;
}

class LeagueDocument;
class Season;
class TotalsModel;

/// One week's matches, and the chosen one's scores in a grid.
class LeagueNightView : public QWidget
{
    Q_OBJECT

public:
    LeagueNightView(LeagueDocument &document, QWidget *parent);
    ~LeagueNightView() override;

    /// For the page's menu.
    [[nodiscard]] QList<QAction *> menuActions() const;
    /// Shows the match of this team in this week.
    void showMatch(int week, int team);
    void showSeat(const SeatId &at);

signals:
    void sheetRequested(const gamenight::bowling::Sheet &sheet);
    void statusMessage(const QString &text);

private:
    void connectActions();
    void onAction(QAction *action, const std::function<void(const SeatId &)> &work);
    void refresh();
    void showWeek(int week);
    void listWeeks(const Season &season);
    void listMatches();
    void showGrid();
    void shareGridWidth();
    void showHintIfItFits();
    void goToFirstOpenGame();
    void goToNextMatch();
    void updateActions();

    bool enter(const SeatId &at, const QString &text);
    void markAbsent(const SeatId &at);
    void moveInOrder(const SeatId &at, int by);
    void openSheet(const SeatId &at);

    [[nodiscard]] const Week &week() const;
    [[nodiscard]] int matchIndex() const;
    /// The game under the cursor; on a team's rows, the match's first.
    [[nodiscard]] SeatId currentSeat() const;

    std::unique_ptr<Ui::LeagueNightView> m_ui;
    LeagueDocument &m_document;
    TotalsModel *m_totals;
    qint64 m_leagueId = 0;
    int m_week = 0;
    /// A team of the match shown.
    int m_team = 0;
    QList<MatchResult> m_results;
    /// The cursor is to move on once the scores from the scoresheet are read.
    bool m_sheetOpened = false;
};

} // namespace gamenight::bowling
