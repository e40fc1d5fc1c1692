#pragma once

#include "bowling/view/club/club_page.h"
#include "bowling/view/statistics/bowler_section.h"
#include "common/report/paged_output.h"

class QPushButton;
class QScrollArea;
class QTabBar;

namespace gamenight {
class EmptyState;
}

namespace gamenight::bowling {

class StatisticsFilters;

/// The club's bowlers beside the figures of the one chosen. The games are read on another thread.
class StatisticsPage : public ClubPage
{
    Q_OBJECT

public:
    explicit StatisticsPage(ClubDocument &club, QWidget *parent = nullptr);
    ~StatisticsPage() override;

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QString guidePage() const override;
    void takeFocus() override;

signals:
    /// The figures that were asked for last are on screen.
    void counted();

protected:
    void reload() override;

private:
    void layOut();
    [[nodiscard]] Report report() const;
    void showClub(CountedClub read);
    [[nodiscard]] QString bowlerToOpenOn();
    void showBowler();

    StatisticsFilters *m_filters;
    QLabel *m_count;
    QWidget *m_results;
    DataTable *m_bowlers;
    RowsModel *m_rows;
    QLabel *m_name;
    QTabBar *m_sections;
    QScrollArea *m_area;
    EmptyState *m_empty;
    QPushButton *m_showAll;
    QAction *m_print;
    QAction *m_pdf;
    CountedClub m_counted;
    /// The section in m_area, or -1.
    int m_sectionShown = -1;
    /// The table is being filled, so its current row is no choice of the user's.
    bool m_filling = false;
};

} // namespace gamenight::bowling
