#pragma once

#include "bowling/model/league/league.h"
#include "common/view/data_table.h"

namespace gamenight {
class RowsModel;
}

namespace gamenight::bowling {

/// A season as a grid: a row a night, holidays included, and a column for each pair of lanes.
class ScheduleTable : public DataTable
{
    Q_OBJECT

public:
    explicit ScheduleTable(QWidget *parent = nullptr);

    void showLeague(const League &league);
    void goToWeek(int week);

    /// That of the current row, be it a holiday.
    [[nodiscard]] QDate currentDate() const;
    /// Zero on a holiday.
    [[nodiscard]] int currentWeek() const;
    /// The first game of the home team in the current cell's match, or else in its row's first.
    [[nodiscard]] std::optional<SeatId> currentMatch() const;

private:
    struct Night
    {
        QDate date = {};
        int week = 0;
        int round = 0;
    };

    [[nodiscard]] QString matchText(const Night &night, int lane) const;

    RowsModel *m_model;
    League m_league;
    QList<Night> m_nights;
    QList<int> m_lanes;
    /// The weeks that the standings have yet to pair.
    QList<int> m_unpaired;
};

} // namespace gamenight::bowling
