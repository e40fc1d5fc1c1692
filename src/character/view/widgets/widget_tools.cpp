#include "character/view/widgets/widget_tools.h"

#include "character/model/entry.h"
#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/terms_panel.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QCollator>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

namespace gamenight::character {

namespace {

/// A field would claim these keys before the window's shortcuts could see them.
class UndoKeyFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const auto *key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<const QKeyEvent *>(event) : nullptr;
        if (key == nullptr || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
        event->ignore();
        return true;
    }
};

void collectTabStops(const QLayout *layout, QWidgetList &stops)
{
    // A form keeps its items in the order in which they were added, not that of its rows.
    const auto *form = qobject_cast<const QFormLayout *>(layout);
    const int count = form != nullptr ? form->rowCount() : layout != nullptr ? layout->count() : 0;
    for (int index = 0; index < count; ++index) {
        QLayoutItem *item = form != nullptr ? form->itemAt(index, QFormLayout::FieldRole) : layout->itemAt(index);
        QWidget *widget = item->widget();
        if (widget == nullptr) {
            collectTabStops(item->layout(), stops);
        } else if (const auto *area = qobject_cast<QScrollArea *>(widget)) {
            collectTabStops(area->widget()->layout(), stops);
        } else if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops.append(widget);
        } else {
            collectTabStops(widget->layout(), stops);
        }
    }
}

} // namespace

QPushButton *namedButton(const QString &name, const QString &text, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    if (role != nullptr) {
        setRole(button, role);
    }
    return button;
}

QBoxLayout *withTerms(SummaryList *list, const QString &context)
{
    auto *terms = new TermsPanel;
    terms->explain(context);
    QObject::connect(list, &SummaryList::currentRowChanged, terms,
                     [list, terms, context] { terms->explain(context + u' ' + list->currentText()); });
    auto *row = new QHBoxLayout;
    row->setSpacing(space::small);
    row->addWidget(list, 1);
    row->addWidget(terms);
    return row;
}

void resizeInLines(QWidget *dialog, int width, int height)
{
    constexpr QSize windowFrame(24, 64);
    dialog->resize((QSize(width, height) * dialog->fontMetrics().lineSpacing())
                       .boundedTo(dialog->screen()->availableSize() - windowFrame));
}

void showText(QLineEdit *field, const QString &text)
{
    if (field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

void showValue(QSpinBox *box, int value)
{
    if (box->value() != value) {
        const QSignalBlocker blocker(box);
        box->setValue(value);
    }
}

QList<ComboItem> entryItems(const QList<const Entry *> &entries)
{
    QList<ComboItem> items;
    for (const Entry *entry : entries) {
        items.append({entry->id, entry->name, entry->summary});
    }
    std::ranges::sort(items, QCollator(), &ComboItem::name);
    return items;
}

void showItems(QComboBox *combo, const QList<ComboItem> &items, const QString &currentId)
{
    while (combo->count() > items.size()) {
        combo->removeItem(combo->count() - 1);
    }
    for (int index = 0; index < items.size(); ++index) {
        const ComboItem &item = items.at(index);
        if (index == combo->count()) {
            combo->addItem(item.name);
        }
        combo->setItemText(index, item.name);
        combo->setItemData(index, item.id);
        combo->setItemData(index, plainToolTip(item.toolTip), Qt::ToolTipRole);
    }
    combo->setCurrentIndex(std::max(0, combo->findData(currentId)));
}

void keepUnlisted(QComboBox *combo, const QString &id)
{
    if (!id.isEmpty() && combo->findData(id) < 0) {
        combo->addItem(id, id);
    }
    combo->setCurrentIndex(std::max(0, combo->findData(id)));
}

void leaveUndoToTheWindow(QWidget *field)
{
    field->installEventFilter(new UndoKeyFilter(field));
}

void orderTabsByLayout(QLayout *layout)
{
    QWidgetList stops;
    collectTabStops(layout, stops);
    for (qsizetype index = 1; index < stops.size(); ++index) {
        QWidget::setTabOrder(stops.at(index - 1), stops.at(index));
    }
}

} // namespace gamenight::character
