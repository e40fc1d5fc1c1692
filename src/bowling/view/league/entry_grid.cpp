#include "bowling/view/league/entry_grid.h"

#include "bowling/view/digit_keys.h"
#include "common/view/box.h"
#include "common/view/table_parts.h"
#include "common/view/theme.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// A completer's list hands its keys straight to the editor, past the delegate's filter. Tab then acts as Enter here.
class EntryEditor : public QLineEdit
{
public:
    EntryEditor(bool figures, QWidget *parent)
        : QLineEdit(parent)
        , m_figures(figures)
    {
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (const std::optional<int> digit = m_figures ? digitOfKey(*event) : std::nullopt) {
            insert(QString::number(*digit));
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

    bool focusNextPrevChild(bool next) override
    {
        if (next) {
            emit returnPressed();
        }
        return true;
    }

private:
    bool m_figures;
};

} // namespace

/// Qt's own delegate takes Enter through the event queue, which loses the next keys of a fast typist, and moves on
/// whether or not the entry was accepted.
class EntryGrid::Delegate : public CellDelegate
{
public:
    explicit Delegate(EntryGrid &grid)
        : CellDelegate(&grid)
        , m_grid(grid)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        auto *editor = new EntryEditor(index.data(figureRole).toBool(), parent);
        editor->setAlignment(index.data(Qt::TextAlignmentRole).value<Qt::Alignment>());
        editor->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
        connect(editor, &QLineEdit::returnPressed, this, [this] { takeAndGoOn(); });
        if (m_grid.m_setUpEditor) {
            m_grid.m_setUpEditor(*editor, index);
        }
        return editor;
    }

    /// A score that is still to be typed has a box to go in, as on paper.
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        CellDelegate::paint(painter, option, index);
        if (index.data(figureRole).toBool() && !index.data(skipRole).toBool() && index.data().toString().isEmpty() &&
            !option.state.testFlag(QStyle::State_HasFocus)) {
            drawBox(painter, option.rect.adjusted(4, 2, -2, -3), Qt::NoBrush, colors(option.palette).border, 1, 4);
        }
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // The model may be refreshed in the middle of a word.
        if (!static_cast<QLineEdit *>(editor)->isModified()) {
            CellDelegate::setEditorData(editor, index);
        }
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override
    {
        const QString text = static_cast<QLineEdit *>(editor)->text();
        m_grid.m_refused = text != index.data(Qt::EditRole).toString() && !model->setData(index, text);
    }

protected:
    bool eventFilter(QObject *editor, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
            takeAndGoOn();
            return true;
        }
        return CellDelegate::eventFilter(editor, event);
    }

private:
    void takeAndGoOn() const
    {
        const bool correcting = m_grid.currentIndex().data(filledRole).toBool();
        if (m_grid.takeEntry()) {
            m_grid.goToNextStop(correcting);
        }
    }

    EntryGrid &m_grid;
};

EntryGrid::EntryGrid(QWidget *parent)
    : DataTable(parent)
{
    setItemDelegate(new Delegate(*this));
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectItems);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
}

void EntryGrid::setEditorSetUp(std::function<void(QLineEdit &, const QModelIndex &)> setUp)
{
    m_setUpEditor = std::move(setUp);
}

std::pair<int, int> EntryGrid::orderOf(const QModelIndex &index) const
{
    return m_downwards ? std::pair(index.column(), index.row()) : std::pair(index.row(), index.column());
}

QModelIndexList EntryGrid::stops() const
{
    QModelIndexList found;
    for (int row = 0; row < model()->rowCount(); ++row) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QModelIndex index = model()->index(row, column);
            if (index.flags().testFlag(Qt::ItemIsEditable) && !isColumnHidden(column) &&
                !index.data(skipRole).toBool()) {
                found << index;
            }
        }
    }
    std::sort(found.begin(), found.end(),
              [this](const QModelIndex &a, const QModelIndex &b) { return orderOf(a) < orderOf(b); });
    return found;
}

void EntryGrid::goToNextStop(bool correcting)
{
    for (const QModelIndex &stop : stops()) {
        if (orderOf(stop) > orderOf(currentIndex()) && (correcting || !stop.data(filledRole).toBool())) {
            setCurrentIndex(stop);
            return;
        }
    }
    emit finished();
}

bool EntryGrid::takeEntry()
{
    auto *editor = qobject_cast<QLineEdit *>(indexWidget(currentIndex()));
    if (editor == nullptr) {
        return true;
    }
    commitData(editor);
    if (m_refused) {
        editor->selectAll();
    } else if (indexWidget(currentIndex()) == editor) {
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
    return !m_refused;
}

void EntryGrid::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        goToNextStop(currentIndex().data(filledRole).toBool());
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && state() != EditingState) {
        if (currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
            model()->setData(currentIndex(), QString());
        }
    } else if (key == Qt::Key_Space && state() != EditingState) {
        emit ticked();
    } else if (const std::optional<int> digit = digitOfKey(*event); digit && state() != EditingState) {
        if (!currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
            emit strayDigit();
        }
        // The key may be one that types nothing, or begins an accent.
        QKeyEvent plain(QEvent::KeyPress, Qt::Key_0 + *digit, Qt::NoModifier, QString::number(*digit));
        DataTable::keyPressEvent(currentIndex().data(figureRole).toBool() ? &plain : event);
        event->accept();
    } else {
        DataTable::keyPressEvent(event);
    }
}

} // namespace gamenight::bowling
