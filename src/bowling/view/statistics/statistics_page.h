#pragma once

#include "bowling/model/statistics.h"
#include "bowling/store/records.h"
#include "common/view/tab.h"

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class StatisticsPage;
}

class AverageChart;
class ClubDocument;

/// The club's bowlers beside the figures of the one chosen. The games are read on another thread.
class StatisticsPage : public Tab
{
    Q_OBJECT

public:
    explicit StatisticsPage(ClubDocument &club, QWidget *parent = nullptr);
    ~StatisticsPage() override;

    [[nodiscard]] QString helpText() const override;
    void takeFocus() override;

signals:
    /// The figures that were asked for last are on screen.
    void counted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void setUpFilters();
    [[nodiscard]] GameFilter filter() const;
    void recount();
    void showClub(ClubStatistics statistics);
    void showBowler();
    void showFigures(const BowlerStatistics &bowler);
    void showLeaves(const BowlerStatistics &bowler);
    void showRivals(const BowlerStatistics &bowler);

    std::unique_ptr<Ui::StatisticsPage> m_ui;
    ClubDocument &m_club;
    AverageChart *m_chart;
    ClubStatistics m_statistics;
    QString m_chosenName;
    bool m_outOfDate = true;
};

} // namespace gamenight::bowling
