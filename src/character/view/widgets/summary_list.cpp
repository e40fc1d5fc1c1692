#include "character/view/widgets/summary_list.h"

#include "character/report/emblem.h"
#include "character/report/wording.h"
#include "common/view/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gamenight::character {

namespace {

class SummaryDelegate : public QStyledItemDelegate
{
public:
    explicit SummaryDelegate(SummaryList *list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        const SummaryList::Row &row = m_list.rowAt(index.row());
        const QRect box = textBox({0, 0, m_list.viewport()->width(), 0}, index);
        const int height = headHeight(row, box.width()) + wrappedHeight(row.summary, box.width()) +
                           wrappedHeight(row.highlight, box.width());
        return {0, height + 2 * verticalPadding - 1};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const SummaryList::Row &row = m_list.rowAt(index.row());
        const Colors theme = colors(option.palette);
        const bool available = index.flags().testFlag(Qt::ItemIsUserCheckable) || !hasCheckBox(index);
        painter->save();
        paintFrame(*painter, option, row);
        if (hasCheckBox(index)) {
            paintCheckBox(*painter, option, index, available);
        }
        if (row.emblem) {
            paintEmblem(*painter,
                        QRect(option.rect.topLeft() + QPoint(sidePadding, 3), QSize(emblemSide(), emblemSide())),
                        *row.emblem);
        }
        QRect box = textBox(option.rect, index);
        paintTitle(*painter, box, row, row.heading ? theme.accent : available ? theme.text : theme.mutedText);
        box.setTop(box.top() + headHeight(row, box.width()));
        painter->setPen(available ? theme.text : theme.mutedText);
        painter->drawText(box, Qt::TextWordWrap, row.summary);
        box.setTop(box.top() + wrappedHeight(row.summary, box.width()));
        painter->setPen(row.warning ? theme.warning : theme.accent);
        painter->drawText(box, Qt::TextWordWrap, row.highlight);
        painter->restore();
    }

    /// The list's owner does the ticking, when it hears of rowChosen().
    bool editorEvent(QEvent * /*event*/, QAbstractItemModel * /*model*/, const QStyleOptionViewItem & /*option*/,
                     const QModelIndex & /*index*/) override
    {
        return false;
    }

private:
    static constexpr int sidePadding = 10;
    static constexpr int verticalPadding = 7;

    static bool hasCheckBox(const QModelIndex &index) { return index.data(Qt::CheckStateRole).isValid(); }

    [[nodiscard]] int emblemSide() const { return 2 * m_list.fontMetrics().lineSpacing() + verticalPadding; }

    [[nodiscard]] QRect textBox(const QRect &rect, const QModelIndex &index) const
    {
        const int indent = hasCheckBox(index)                 ? m_list.fontMetrics().height() + sidePadding
                           : m_list.rowAt(index.row()).emblem ? emblemSide() + sidePadding
                                                              : 0;
        return rect.adjusted(sidePadding + indent, verticalPadding, -sidePadding, 0);
    }

    [[nodiscard]] int wrappedHeight(const QString &text, int width) const
    {
        return text.isEmpty() ? 0
                              : m_list.fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height() +
                                    m_list.fontMetrics().leading();
    }

    static void paintFrame(QPainter &painter, const QStyleOptionViewItem &option, const SummaryList::Row &row)
    {
        const Colors theme = colors(option.palette);
        if (row.heading) {
            painter.fillRect(option.rect, option.palette.alternateBase());
        } else if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter.fillRect(option.rect, theme.tint);
        }
        painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, theme.border);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter.setPen(QPen(theme.accent, 2));
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
    }

    void paintCheckBox(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index,
                       bool enabled) const
    {
        const int side = option.fontMetrics.height();
        QStyleOptionButton box;
        box.palette = option.palette;
        box.rect = {option.rect.left() + sidePadding, option.rect.top() + verticalPadding, side, side};
        box.state = index.data(Qt::CheckStateRole).toInt() == Qt::Checked ? QStyle::State_On : QStyle::State_Off;
        box.state.setFlag(QStyle::State_Enabled, enabled);
        m_list.style()->drawPrimitive(
            m_list.isExclusive() ? QStyle::PE_IndicatorRadioButton : QStyle::PE_IndicatorCheckBox, &box, &painter);
    }

    void paintTitle(QPainter &painter, const QRect &box, const SummaryList::Row &row, const QColor &color) const
    {
        painter.setFont(titleFont());
        painter.setPen(color);
        painter.drawText(box, Qt::TextWordWrap, row.title);
        painter.setFont(m_list.font());
        painter.setPen(colors(m_list.palette()).mutedText);
        const QPoint note = noteOffset(row, box.width());
        painter.drawText(box.adjusted(note.x(), note.y(), 0, 0), Qt::TextWordWrap, row.note);
    }

    [[nodiscard]] QFont titleFont() const { return scaledFont(m_list.font(), 1, QFont::Bold); }

    /// Beside the title if it fits there, else below it.
    [[nodiscard]] QPoint noteOffset(const SummaryList::Row &row, int width) const
    {
        const QSize title =
            QFontMetrics(titleFont()).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, row.title).size();
        const int left = title.width() + sidePadding;
        const bool fits = title.height() < 2 * m_list.fontMetrics().height() &&
                          left + m_list.fontMetrics().horizontalAdvance(row.note) < width;
        return fits ? QPoint(left, 0) : QPoint(0, title.height() + m_list.fontMetrics().leading());
    }

    [[nodiscard]] int headHeight(const SummaryList::Row &row, int width) const
    {
        const int noteTop = noteOffset(row, width).y();
        return noteTop == 0 ? m_list.fontMetrics().lineSpacing() : noteTop + wrappedHeight(row.note, width);
    }

    SummaryList &m_list;
};

} // namespace

SummaryList::SummaryList(QWidget *parent)
    : QListWidget(parent)
{
    setItemDelegate(new SummaryDelegate(this));
    setRole(this, "table");
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex &index) { emit rowChosen(index.row()); });
}

void SummaryList::setRows(const QList<Row> &rows)
{
    while (count() > rows.size()) {
        delete takeItem(count() - 1);
    }
    m_rows = rows;
    for (int index = 0; index < rows.size(); ++index) {
        const Row &row = rows.at(index);
        QListWidgetItem *entry = index < count() ? item(index) : new QListWidgetItem(this);
        entry->setText(row.title);
        entry->setData(Qt::AccessibleTextRole, Wording::joined({row.title, row.note, row.summary, row.highlight}));
        entry->setFlags(row.heading ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    scheduleDelayedItemsLayout();
}

QString SummaryList::currentText() const
{
    return currentIndex().data(Qt::AccessibleTextRole).toString();
}

void SummaryList::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void SummaryList::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (!indexAt({1, 1}).isValid()) {
        QPainter painter(viewport());
        painter.setPen(colors(palette()).mutedText);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

void SummaryList::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // Among check boxes, Enter belongs to the dialog's default button.
    const bool ticks = currentItem() != nullptr && currentItem()->data(Qt::CheckStateRole).isValid();
    if (currentItem() != nullptr && (event->key() == Qt::Key_Space || (enter && !ticks))) {
        emit rowChosen(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace gamenight::character
