#include "bowling/view/league/league_table_view.h"

#include "bowling/view/league/team_ball.h"

namespace gamenight::bowling {

LeagueTableView::LeagueTableView(Order order, QWidget *parent)
    : DataTable(parent)
    , m_model(new RowsModel(this))
{
    if (order == Order::Sortable) {
        setSourceModel(m_model);
    } else {
        DataTable::setModel(m_model);
    }
    // Names that are alike often differ at the end.
    setTextElideMode(Qt::ElideMiddle);
    setTallestRow(3.4);
}

void LeagueTableView::markTeamsOf(const League &league)
{
    m_balls.clear();
    for (int team = 0; team < league.teamCount(); ++team) {
        m_balls.insert(league.teamName(team), teamBall(team));
    }
}

void LeagueTableView::showTable(const LeagueTable &table, const QMap<std::pair<int, int>, Tone> &tones)
{
    QStringList headings;
    int names = -1;
    for (const LeagueTable::Column &column : table.columns) {
        names = names < 0 && column.content == LeagueTable::Content::Name ? static_cast<int>(headings.size()) : names;
        headings << column.title;
    }
    QList<RowsModel::Row> rows;
    for (int row = 0; row < table.rows.size(); ++row) {
        QList<RowsModel::Cell> cells;
        for (int index = 0; index < table.columns.size(); ++index) {
            const LeagueTable::Cell &cell = table.rows[row][index];
            const LeagueTable::Column &column = table.columns[index];
            // A blank among figures sorts below them, and keeps its column's heading on their side.
            const bool number = column.content == LeagueTable::Content::Number;
            cells.append({cell.text, number ? QVariant(cell.value.value_or(0)) : QVariant(), tones.value({row, index}),
                          column.bold, number ? QString() : cell.text});
            cells.last().icon = column.content == LeagueTable::Content::Name ? m_balls.value(cell.text) : QIcon();
        }
        rows.append({cells, row});
    }
    setAccessibleName(table.title);
    m_model->setRows(headings, rows);
    setWideColumn(names);
}

} // namespace gamenight::bowling
