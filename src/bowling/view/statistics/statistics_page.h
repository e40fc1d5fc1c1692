#pragma once

#include "bowling/model/statistics.h"
#include "bowling/store/records.h"
#include "bowling/view/club/club_page.h"
#include "common/report/paged_output.h"

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class StatisticsPage;
}

class AverageChart;

/// The club's bowlers beside the figures of the one chosen. The games are read on another thread.
class StatisticsPage : public ClubPage
{
    Q_OBJECT

public:
    explicit StatisticsPage(ClubDocument &club, QWidget *parent = nullptr);
    ~StatisticsPage() override;

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QString helpText() const override;
    void takeFocus() override;

signals:
    /// The figures that were asked for last are on screen.
    void counted();

protected:
    void reload() override;

private:
    void setUpFilters();
    [[nodiscard]] GameFilter filter() const;
    [[nodiscard]] Report report() const;
    void showClub(ClubStatistics statistics);
    void showBowler();
    void showFigures(const BowlerStatistics &bowler);
    void showLeaves(const BowlerStatistics &bowler);
    void showRivals(const BowlerStatistics &bowler);

    std::unique_ptr<Ui::StatisticsPage> m_ui;
    AverageChart *m_chart;
    ClubStatistics m_statistics;
    QString m_chosenName;
};

} // namespace gamenight::bowling
