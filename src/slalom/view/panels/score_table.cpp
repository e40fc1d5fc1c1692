#include "slalom/view/panels/score_table.h"

#include "common/view/plain_text.h"
#include "slalom/model/replay.h"
#include "ui_slalom_score_table.h"

#include <QHeaderView>

namespace gamenight::slalom {
namespace {

enum ScoreColumn { PlaceColumn, NameColumn, GatesColumn, TimeColumn };

} // namespace

ScoreTable::ScoreTable(QWidget *parent)
    : QTableWidget(parent)
{
    Ui::ScoreTable().setupUi(this);
    QHeaderView *header = horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header->setSectionsClickable(false);
    header->setHighlightSections(false);
    header->setMinimumSectionSize(3 * fontMetrics().height());
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

void ScoreTable::showRows(const std::vector<Row> &rows)
{
    if (rows == m_rows) {
        return;
    }
    m_rows = rows;
    setRowCount(0);
    for (const Row &row : rows) {
        const int index = rowCount();
        insertRow(index);
        const auto put = [&](ScoreColumn column, const QString &text) {
            auto *item = new QTableWidgetItem(text);
            item->setData(Qt::TextAlignmentRole, horizontalHeaderItem(column)->data(Qt::TextAlignmentRole));
            item->setToolTip(plainToolTip(column == NameColumn ? row.name : row.note));
            setItem(index, column, item);
        };
        put(PlaceColumn, row.place);
        put(NameColumn, row.name);
        if (row.result) {
            const QString time = clockText(row.result->ticks);
            put(GatesColumn, QLocale().toString(row.result->score));
            //: The time of a run that ended in a fall. Keep it short.
            put(TimeColumn, row.result->outcome == Outcome::Fell ? tr("fell, %1").arg(time) : time);
        }
    }
}

} // namespace gamenight::slalom
