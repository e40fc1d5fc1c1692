#include "bowling/view/league/league_table_view.h"

#include "common/view/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>

#include <numeric>

namespace gamenight::bowling {

namespace {

constexpr int cellValueRole = Qt::UserRole;

/// Sorts numbers by value, with blanks below them all, and names as the user's language does.
class LeagueTableItem : public QStandardItem
{
public:
    using QStandardItem::QStandardItem;

    bool operator<(const QStandardItem &other) const override
    {
        const QVariant own = data(cellValueRole);
        const QVariant theirs = other.data(cellValueRole);
        if (own.isValid() || theirs.isValid()) {
            return std::pair(own.isValid(), own.toDouble()) < std::pair(theirs.isValid(), theirs.toDouble());
        }
        return QString::localeAwareCompare(text(), other.text()) < 0;
    }
};

Qt::Alignment alignmentOf(const LeagueTable::Column &column)
{
    return Qt::AlignVCenter | (column.content == LeagueTable::Content::Number ? Qt::AlignHCenter : Qt::AlignLeft);
}

} // namespace

LeagueTableView::LeagueTableView(QWidget *parent)
    : QTableView(parent)
    , m_model(new QStandardItemModel(this))
{
    setModel(m_model);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void LeagueTableView::showTable(const LeagueTable &table, bool sortable)
{
    m_columns = table.columns;
    m_model->clear();
    for (int column = 0; column < m_columns.size(); ++column) {
        auto *title = new QStandardItem(m_columns[column].title);
        title->setTextAlignment(alignmentOf(m_columns[column]));
        m_model->setHorizontalHeaderItem(column, title);
    }
    const QFont bold = scaledFont(font(), 1, QFont::Bold);
    for (const QList<LeagueTable::Cell> &row : table.rows) {
        QList<QStandardItem *> items;
        for (const LeagueTable::Cell &cell : row) {
            const LeagueTable::Column &column = m_columns[items.size()];
            auto *item = new LeagueTableItem(cell.text);
            item->setData(cell.value ? QVariant(*cell.value) : QVariant(), cellValueRole);
            item->setTextAlignment(alignmentOf(column));
            item->setFont(column.bold ? bold : font());
            items << item;
        }
        m_model->appendRow(items);
    }
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(sortable);
    // The cursor has to show which column Enter would sort by.
    setSelectionBehavior(sortable ? SelectItems : SelectRows);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 8 / 5);

    m_neededWidths.clear();
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; column < m_columns.size(); ++column) {
        constexpr int mostLetters = 48;
        const int needed = qMax(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        m_neededWidths << qMin(needed, mostLetters * letter) + letter;
    }
    shareWidth();
}

void LeagueTableView::keyPressEvent(QKeyEvent *event)
{
    const int column = currentIndex().column();
    if (!isSortingEnabled() || column < 0 || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QHeaderView *header = horizontalHeader();
    const bool descending = header->sortIndicatorSection() == column
                                ? header->sortIndicatorOrder() == Qt::AscendingOrder
                                : m_columns[column].content == LeagueTable::Content::Number;
    sortByColumn(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void LeagueTableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    shareWidth();
}

/// Every column grows in proportion to fill the view. Where that is too narrow, it scrolls.
void LeagueTableView::shareWidth()
{
    const int needed = std::accumulate(m_neededWidths.begin(), m_neededWidths.end(), 0);
    const int room = qMax(needed, viewport()->width());
    int left = room;
    for (int column = 0; column < m_neededWidths.size(); ++column) {
        const int width = column + 1 == m_neededWidths.size() ? left : m_neededWidths[column] * room / needed;
        setColumnWidth(column, width);
        left -= width;
    }
}

} // namespace gamenight::bowling
