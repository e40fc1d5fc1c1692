#pragma once

#include "bowling/report/league/league_tables.h"
#include "common/report/column_widths.h"

#include <QTableView>

class QStandardItemModel;

namespace gamenight::bowling {

/// Shows one of the league's tables.
class LeagueTableView : public QTableView
{
    Q_OBJECT

public:
    explicit LeagueTableView(QWidget *parent = nullptr);

    /// A sortable table starts in its own order, and sorts by a click on a column's title or by Enter in a column.
    void showTable(const LeagueTable &table, bool sortable = false);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void breakTitles(bool broken);
    void shareWidth();

    QStandardItemModel *m_model;
    QList<LeagueTable::Column> m_columns;
    /// With the titles on one line, and on two.
    QList<ColumnNeed> m_needs;
    QList<ColumnNeed> m_tightNeeds;
    bool m_titlesBroken = false;
};

} // namespace gamenight::bowling
