#include "character/view/widgets/flow_layout.h"

#include <QWidget>

namespace gamenight::character {

FlowLayout::FlowLayout(QWidget *holder, Mode mode, int horizontalGap, int verticalGap)
    : m_mode(mode)
    , m_gap(horizontalGap, verticalGap)
{
    if (QLayout *former = holder->layout()) {
        while (QLayoutItem *item = former->takeAt(0)) {
            m_items.append(item);
        }
        delete former;
    }
    setContentsMargins({});
    holder->setLayout(this);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

int FlowLayout::heightForWidth(int width) const
{
    return arrange({0, 0, width, 0}, false);
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem *item : shownItems()) {
        size = size.expandedTo(item->minimumSize());
    }
    return size;
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

QList<QLayoutItem *> FlowLayout::shownItems() const
{
    QList<QLayoutItem *> items = m_items;
    items.removeIf([](const QLayoutItem *item) { return item->isEmpty(); });
    return items;
}

FlowLayout::Rows FlowLayout::packedRows(int width) const
{
    Rows rows;
    int left = 0;
    for (QLayoutItem *item : shownItems()) {
        const int wanted = std::min(item->sizeHint().width(), width);
        if (rows.isEmpty() || left + wanted > width) {
            rows.emplaceBack();
            left = 0;
        }
        rows.last().append({item, left, wanted});
        left += wanted + m_gap.width();
    }
    return rows;
}

FlowLayout::Rows FlowLayout::columnRows(int width) const
{
    const QList<QLayoutItem *> items = shownItems();
    const int total = static_cast<int>(items.size());
    if (total == 0) {
        return {};
    }
    int widest = 1;
    for (const QLayoutItem *item : items) {
        widest = std::max(widest, item->sizeHint().width());
    }
    const int span = width + m_gap.width();
    const int fitting = std::clamp(span / (widest + m_gap.width()), 1, m_mode == Mode::Grid ? INT_MAX : total);
    const int rowCount = (total + fitting - 1) / fitting;
    // Six in two rows are three and three, not five and one.
    const int columns = m_mode == Mode::Grid ? fitting : (total + rowCount - 1) / rowCount;

    Rows rows(rowCount);
    for (int index = 0; index < total; ++index) {
        const int row = m_mode == Mode::Down ? index % rowCount : index / columns;
        const int column = m_mode == Mode::Down ? index / rowCount : index % columns;
        const int left = span * column / columns;
        rows[row].append({items.at(index), left, span * (column + 1) / columns - left - m_gap.width()});
    }
    return rows;
}

int FlowLayout::arrange(const QRect &rect, bool move) const
{
    const Rows rows = m_mode == Mode::Packed ? packedRows(rect.width()) : columnRows(rect.width());
    int top = 0;
    for (const QList<Cell> &row : rows) {
        int height = 0;
        for (const Cell &cell : row) {
            const QLayoutItem &item = *cell.item;
            height =
                std::max(height, item.hasHeightForWidth() ? item.heightForWidth(cell.width) : item.sizeHint().height());
        }
        if (move) {
            for (const Cell &cell : row) {
                const int own = std::min(height, cell.item->maximumSize().height());
                cell.item->setGeometry(
                    {rect.left() + cell.left, rect.top() + top + (height - own) / 2, cell.width, own});
            }
        }
        top += height + m_gap.height();
    }
    return std::max(0, top - m_gap.height());
}

} // namespace gamenight::character
