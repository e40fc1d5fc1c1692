#pragma once

#include "bowling/report/league/league_tables.h"
#include "common/view/data_table.h"
#include "common/view/rows_model.h"

namespace gamenight::bowling {

/// Shows one of the league's tables. A row's id is its place in the table as given.
class LeagueTableView : public DataTable
{
    Q_OBJECT

public:
    /// Rows that stand under one another, as a match's two teams do, must not be sorted.
    enum class Order { Sortable, Fixed };

    explicit LeagueTableView(Order order = Order::Sortable, QWidget *parent = nullptr);

    /// From the next showTable() on, the name of each of its teams has that team's ball.
    void markTeamsOf(const League &league);
    /// The tones are by row and column.
    void showTable(const LeagueTable &table, const QMap<std::pair<int, int>, Tone> &tones = {});

private:
    RowsModel *m_model;
    QHash<QString, QIcon> m_balls;
};

} // namespace gamenight::bowling
