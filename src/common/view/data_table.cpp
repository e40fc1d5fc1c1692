#include "common/view/data_table.h"

#include "common/model/strings.h"
#include "common/view/table_parts.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QCollator>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QTimer>

#include <numeric>

namespace gamenight {
namespace {

constexpr qreal shortestRow = 1.7;
constexpr qreal shortestRowWithDetail = 3.4;

class CellSorter : public QSortFilterProxyModel
{
public:
    explicit CellSorter(QObject *parent)
        : QSortFilterProxyModel(parent)
    {
        m_collator.setNumericMode(true);
        m_collator.setCaseSensitivity(Qt::CaseInsensitive);
    }

protected:
    [[nodiscard]] bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        const auto key = [](const QModelIndex &cell) {
            const QVariant given = cell.data(SortKeyRole);
            return given.isValid() ? given : cell.data();
        };
        const QVariant one = key(left);
        const QVariant other = key(right);
        const auto isText = [](const QVariant &value) {
            return !value.isValid() || value.typeId() == QMetaType::QString;
        };
        if (isText(one) != isText(other)) {
            // A blank among numbers comes last, whichever way they run.
            return isText(other) == (sortOrder() == Qt::AscendingOrder);
        }
        return isText(one) ? m_collator.compare(one.toString(), other.toString()) < 0
                           : QVariant::compare(one, other) == QPartialOrdering::Less;
    }

private:
    QCollator m_collator;
};

CopiedCell copyOf(const QModelIndex &cell, const QLocale &locale)
{
    const QVariant shown = cell.data();
    const QString text = shown.typeId() == QMetaType::Double ? locale.toString(shown.toDouble()) : shown.toString();
    const QString detail = cell.data(DetailRole).toString();
    return detail.isEmpty() ? CopiedCell{text, isNumberCell(cell)} : CopiedCell{u"%1 (%2)"_s.arg(text, detail)};
}

} // namespace

DataTable::DataTable(QWidget *parent)
    : QTableView(parent)
    , m_header(new TableHeader(this))
{
    setRole(this, "table");
    setHorizontalHeader(m_header);
    horizontalHeader()->setResizeContentsPrecision(60);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    verticalHeader()->setResizeContentsPrecision(60);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    setItemDelegate(new CellDelegate(this));
    setIconSize(QSize(1, 1) * fontMetrics().lineSpacing());
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
}

void DataTable::setSourceModel(QAbstractItemModel *source)
{
    if (m_sorter == nullptr) {
        m_sorter = new CellSorter(this);
    }
    m_sorter->setSourceModel(source);
    setModel(m_sorter);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void DataTable::setModel(QAbstractItemModel *model)
{
    for (const QMetaObject::Connection &connection : std::exchange(m_modelConnections, {})) {
        disconnect(connection);
    }
    QTableView::setModel(model);
    if (model != nullptr) {
        m_modelConnections = {connect(model, &QAbstractItemModel::modelReset, this, &DataTable::measureSoon),
                              connect(model, &QAbstractItemModel::dataChanged, this, &DataTable::measureSoon),
                              connect(model, &QAbstractItemModel::headerDataChanged, this, &DataTable::measureSoon),
                              connect(model, &QAbstractItemModel::columnsInserted, this, &DataTable::measureSoon),
                              connect(model, &QAbstractItemModel::columnsRemoved, this, &DataTable::measureSoon),
                              connect(model, &QAbstractItemModel::rowsInserted, this, &DataTable::measureSoon),
                              connect(model, &QAbstractItemModel::rowsRemoved, this, &DataTable::measureSoon)};
    }
    measureSoon();
}

QModelIndex DataTable::sourceIndex(const QModelIndex &index) const
{
    return m_sorter != nullptr && model() == m_sorter ? m_sorter->mapToSource(index) : index;
}

QVariant DataTable::currentId() const
{
    return currentIndex().siblingAtColumn(0).data(RowIdRole);
}

void DataTable::selectId(const QVariant &id)
{
    for (const QModelIndex &found : model()->match(model()->index(0, 0), RowIdRole, id, 1, Qt::MatchExactly)) {
        setCurrentIndex(found);
    }
}

void DataTable::setWideColumn(int column)
{
    m_wideColumn = column;
    fit();
}

void DataTable::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void DataTable::setTallestRow(qreal lines)
{
    m_tallestRow = lines;
    fit();
}

void DataTable::setWrapsText()
{
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fit();
}

int DataTable::lowestRow() const
{
    const bool hasDetails = model() != nullptr && model()->index(0, wideColumn()).data(DetailRole).isValid();
    return qRound((hasDetails ? shortestRowWithDetail : shortestRow) * fontMetrics().height());
}

QSize DataTable::sizeHint() const
{
    constexpr int mostRows = 14;
    const int rows = std::clamp(model() != nullptr ? model()->rowCount() : 0, 2, mostRows);
    const int heading = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    return {QTableView::sizeHint().width(), rows * lowestRow() + heading + 2 * frameWidth()};
}

std::unique_ptr<QMimeData> DataTable::copiedCells() const
{
    const bool whole = !selectionModel()->hasSelection() || selectionMode() == SingleSelection;
    QList<int> columns;
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (!isColumnHidden(column) && (whole || selectionModel()->columnIntersectsSelection(column))) {
            columns += column;
        }
    }
    QList<QList<CopiedCell>> rows;
    if (!m_header->isHidden() && (whole || selectionModel()->isColumnSelected(columns.value(0)))) {
        rows.emplace_back();
        for (const int column : columns) {
            rows.back() += CopiedCell{model()->headerData(column, Qt::Horizontal).toString()};
        }
    }
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (!isRowHidden(row) && (whole || selectionModel()->rowIntersectsSelection(row))) {
            rows.emplace_back();
            for (const int column : columns) {
                rows.back() += copyOf(model()->index(row, column), locale());
            }
        }
    }
    return cellsForClipboard(rows);
}

void DataTable::keyPressEvent(QKeyEvent *event)
{
    const bool sorts = isSortingEnabled() && event->modifiers().testFlag(Qt::ControlModifier) &&
                       (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    if (event->matches(QKeySequence::Copy) && model() != nullptr) {
        QGuiApplication::clipboard()->setMimeData(copiedCells().release());
    } else if (sorts) {
        sortByColumn(std::max(0, currentIndex().column()),
                     event->key() == Qt::Key_Up ? Qt::AscendingOrder : Qt::DescendingOrder);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void DataTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model() == nullptr || model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colors(palette()).mutedText);
        painter.drawText(viewport()->rect() - (QMargins() + space::large), Qt::AlignCenter | Qt::TextWordWrap,
                         m_emptyText);
    }
}

void DataTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fit();
}

void DataTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    measure();
}

void DataTable::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        measureSoon();
    }
}

void DataTable::measureSoon()
{
    m_widths.clear();
    updateGeometry();
    QTimer::singleShot(0, this, &DataTable::measure);
}

void DataTable::measure()
{
    if (!m_widths.isEmpty() || model() == nullptr || !isVisible()) {
        return;
    }
    m_header->surveyColumns();
    // One long name must not push the figures out of sight.
    const int widest = 44 * fontMetrics().averageCharWidth();
    for (int column = 0; column < model()->columnCount(); ++column) {
        m_widths += std::min(sizeHintForColumn(column), widest);
    }
    fit();
}

int DataTable::wideColumn() const
{
    if (m_wideColumn >= 0 && m_wideColumn < m_widths.size()) {
        return m_wideColumn;
    }
    for (int column = 0; column < m_widths.size(); ++column) {
        if (!isColumnHidden(column) && !isNumberCell(model()->index(0, column))) {
            return column;
        }
    }
    return 0;
}

void DataTable::fit()
{
    if (model() == nullptr || m_widths.isEmpty() || m_widths.size() != model()->columnCount()) {
        return;
    }
    const auto needs = [this](bool folded) {
        QList<int> needed(m_widths.size());
        for (int column = 0; column < needed.size(); ++column) {
            const int heading = m_header->isHidden() ? 0 : m_header->headingSize(column, folded).width();
            needed[column] =
                isColumnHidden(column) ? 0 : std::max(m_widths[column], heading) + m_header->indent(column);
        }
        return needed;
    };
    const auto sum = [](const QList<int> &each) { return std::accumulate(each.begin(), each.end(), 0); };
    const int unfolded = sum(needs(false));
    const bool folded = unfolded > viewport()->width() && sum(needs(true)) < unfolded;
    QList<int> widths = needs(folded);
    m_header->setFolded(folded);
    const auto shown = static_cast<int>(widths.size() - widths.count(0));
    const int wide = wideColumn();
    const int spare = viewport()->width() - sum(widths);
    // Most of the spare room is shared, so that the eye need not cross a gulf from a name to its figures.
    const int share = std::max(0, spare * 3 / 4) / std::max(1, shown);
    const int narrowest = std::min(widths[wide], 16 * fontMetrics().averageCharWidth());
    widths[wide] = std::max(narrowest, widths[wide] + spare - share * shown);
    const int line = fontMetrics().height();
    const int rowRoom = viewport()->height() / std::max(1, model()->rowCount());
    // Rows are squeezed only where that may spare the scrolling.
    const int lowest = rowRoom * 3 / 2 < lowestRow() ? std::max(lowestRow(), 2 * line) : lowestRow();
    verticalHeader()->setDefaultSectionSize(std::clamp(rowRoom, lowest, std::max(lowest, qRound(m_tallestRow * line))));
    for (int column = 0; column < widths.size(); ++column) {
        if (!isColumnHidden(column)) {
            setColumnWidth(column, widths[column] + share);
        }
    }
    if (wordWrap()) {
        resizeRowsToContents();
    }
}

} // namespace gamenight
