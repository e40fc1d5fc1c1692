#include "bowling/view/league/league_table_view.h"

#include "bowling/view/league/fit_columns.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>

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
    // Names that are alike often differ at the end.
    setTextElideMode(Qt::ElideMiddle);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void LeagueTableView::showTable(const LeagueTable &table, bool sortable)
{
    m_columns = table.columns;
    m_needs.clear();
    m_tightNeeds.clear();
    m_model->clear();
    for (int column = 0; column < m_columns.size(); ++column) {
        auto *title = new QStandardItem(m_columns[column].title);
        title->setTextAlignment(alignmentOf(m_columns[column]));
        title->setAccessibleText(m_columns[column].title);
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
            if (column.content == LeagueTable::Content::Name) {
                item->setToolTip(plainToolTip(cell.text));
            }
            items << item;
        }
        m_model->appendRow(items);
    }
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(sortable);
    // The cursor has to show which column Enter would sort by.
    setSelectionBehavior(sortable ? SelectItems : SelectRows);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 8 / 5);

    const int letter = fontMetrics().averageCharWidth();
    QList<int> contents;
    for (int column = 0; column < m_columns.size(); ++column) {
        contents << sizeHintForColumn(column);
    }
    const auto measure = [&](bool broken) {
        breakTitles(broken);
        QList<ColumnNeed> needs;
        for (int column = 0; column < m_columns.size(); ++column) {
            const int title = horizontalHeader()->sectionSizeHint(column);
            // A sortable title already has a margin, for its arrow.
            const qreal whole = qMax(contents[column] + letter, title + (sortable ? 0 : letter));
            const bool names = m_columns[column].content == LeagueTable::Content::Name;
            needs.append({whole, names ? qMax(title, fewestNameLetters * letter) : whole});
        }
        return needs;
    };
    m_tightNeeds = measure(true);
    m_needs = measure(false);
    updateGeometries();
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

void LeagueTableView::breakTitles(bool broken)
{
    m_titlesBroken = broken;
    for (int column = 0; column < m_columns.size(); ++column) {
        const QString &title = m_columns[column].title;
        m_model->horizontalHeaderItem(column)->setText(broken ? onTwoLines(title) : title);
    }
}

/// Where the view is too narrow the titles take two lines, then the names give way, and only then does it scroll.
void LeagueTableView::shareWidth()
{
    if (m_needs.isEmpty()) {
        return;
    }
    if (const bool tight = wholeWidth(m_needs) > viewport()->width(); tight != m_titlesBroken) {
        breakTitles(tight);
        updateGeometries();
    }
    fitColumns(*this, m_titlesBroken ? m_tightNeeds : m_needs);
}

} // namespace gamenight::bowling
