#include "character/view/pages/gear_page.h"

#include "character/model/edits.h"
#include "character/model/measures.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/search_completer.h"

#include <QLineEdit>
#include <QShortcut>

namespace gamenight::character {

namespace {

enum GearColumn { NameColumn, QuantityColumn, WeightColumn, PriceColumn, SummaryColumn };

} // namespace

GearPage::GearPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_capacity(new NumberButton(document, NumberButton::Shape::Row))
{
    m_ui.setupUi(this);
    m_ui.footRow->insertWidget(m_ui.footRow->count() - 1, m_capacity);
    new FlowLayout(m_ui.purse, FlowLayout::Mode::Across, 6, 6);
    std::ranges::for_each(allCoins, [this](Coin coin) { addCoinBox(coin); });
    m_ui.items->setHeaderLabels({tr("Item"), tr("Quantity"), tr("Weight"), tr("Price"), tr("Details")});
    m_ui.items->setColumnWidth(NameColumn, fontMetrics().height() * 15);
    for (const GearColumn column : {QuantityColumn, WeightColumn, PriceColumn}) {
        m_ui.items->setColumnWidth(column, fontMetrics().height() * 5);
    }
    m_ui.quantity->setMaximum(Inventory::maxQuantity);
    leaveUndoToTheWindow(m_ui.quantity);
    m_ui.newItem->lineEdit()->setPlaceholderText(tr("Pick an item, or type any name"));
    m_ui.newItem->lineEdit()->setMaxLength(500);
    m_ui.newItem->setCompleter(searchCompleter(m_ui.newItem->model(), m_ui.newItem));

    connect(m_ui.addItem, &QPushButton::clicked, this, &GearPage::addItem);
    // Queued, so that the box has finished with the key before it is cleared.
    connect(m_ui.newItem->lineEdit(), &QLineEdit::returnPressed, this, &GearPage::addItem, Qt::QueuedConnection);
    connect(m_ui.removeItem, &QPushButton::clicked, this, &GearPage::removeItem);
    connect(new QShortcut(QKeySequence::Delete, m_ui.items, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, &GearPage::removeItem);
    connect(m_ui.quantity, &QSpinBox::valueChanged, this, &GearPage::setQuantity);
    connect(m_ui.items, &QTreeWidget::itemChanged, this, &GearPage::equip);
    connect(m_ui.items, &QTreeWidget::currentItemChanged, this, &GearPage::showSelection);
    connect(m_ui.resetGear, &QPushButton::clicked, this, &GearPage::resetGear);
}

void GearPage::addCoinBox(Coin coin)
{
    auto *box = new SumBox;
    box->setObjectName(coinId(coin));
    box->setMaximum(Inventory::maxQuantity);
    box->setSuffix(u' ' + coinShortName(coin));
    const QStringList names{tr("Copper pieces"), tr("Silver pieces"), tr("Electrum pieces"), tr("Gold pieces"),
                            tr("Platinum pieces")};
    box->setAccessibleName(names.at(static_cast<int>(coin)));
    box->setToolTip(box->accessibleName());
    box->setAlignment(Qt::AlignRight);
    leaveUndoToTheWindow(box);
    m_ui.purse->layout()->addWidget(box);
    m_coins.insert(coin, box);
    connect(box, &QSpinBox::valueChanged, this, [this, coin](int count) {
        document().editInventory(
            tr("Change coins"), [=](Inventory &inventory) { inventory.setCoins(coin, count); }, coinId(coin));
    });
}

void GearPage::refresh()
{
    for (const Coin coin : allCoins) {
        showValue(m_coins.value(coin), sheet().inventory.coins(coin));
    }
    const Number &capacity = sheet().carryingCapacity;
    m_capacity->setContent({.label = tr("Can carry"), .number = capacity, .unit = Wording::Unit::Weight});
    m_ui.load->setText(Wording::load(sheet()));
    m_ui.resetGear->setEnabled(character().inventory().has_value());
    offerItems();
    showItemRows();
    showSelection();
}

void GearPage::offerItems()
{
    const QString typed = m_ui.newItem->currentText();
    showItems(m_ui.newItem, entryItems(document().rules().all(EntryKind::Item)), {});
    m_ui.newItem->setCurrentIndex(-1);
    m_ui.newItem->setEditText(typed);
}

void GearPage::showItemRows()
{
    const QSignalBlocker blocker(m_ui.items);
    const QList<ItemLine> &items = sheet().items;
    const bool anyWearable = std::ranges::any_of(items, &ItemLine::wearable);
    m_ui.items->headerItem()->setText(NameColumn, anyWearable ? tr("Item (tick to equip)") : tr("Item"));
    while (m_ui.items->topLevelItemCount() > items.size()) {
        delete m_ui.items->takeTopLevelItem(m_ui.items->topLevelItemCount() - 1);
    }
    for (int index = 0; index < items.size(); ++index) {
        const ItemLine &item = items.at(index);
        QTreeWidgetItem *row = m_ui.items->topLevelItem(index);
        row = row != nullptr ? row : new QTreeWidgetItem(m_ui.items);
        row->setText(NameColumn, item.name);
        row->setData(NameColumn, Qt::CheckStateRole,
                     item.wearable ? QVariant(item.equipped ? Qt::Checked : Qt::Unchecked) : QVariant());
        row->setText(QuantityColumn, QLocale().toString(item.quantity));
        row->setText(WeightColumn, item.weight > 0 ? weightText(item.weight, QLocale()) : QString());
        row->setText(PriceColumn, Wording::price(item.cost));
        const QString details = Wording::joined({item.figures, item.summary});
        row->setText(SummaryColumn, details.simplified());
        row->setToolTip(SummaryColumn, plainToolTip(details));
    }
}

void GearPage::showSelection()
{
    const int index = currentIndex();
    m_ui.removeItem->setEnabled(index >= 0);
    m_ui.quantity->setEnabled(index >= 0);
    showValue(m_ui.quantity, sheet().items.value(index).quantity);
}

int GearPage::currentIndex() const
{
    return m_ui.items->currentIndex().row();
}

void GearPage::addItem()
{
    const QString name = m_ui.newItem->currentText().simplified();
    if (name.isEmpty()) {
        m_ui.newItem->setFocus();
        return;
    }
    const QList<const Entry *> &known = document().rules().all(EntryKind::Item);
    const auto listed =
        std::ranges::find(known, searchKey(name), [](const Entry *item) { return searchKey(item->name); });
    const Possession added = listed != known.end() ? Possession{.id = (*listed)->id} : Possession{.name = name};
    m_ui.newItem->clearEditText();
    document().editInventory(tr("Add an item"), [&added](Inventory &inventory) { inventory.add(added); });
    const QList<Possession> &items = sheet().inventory.items;
    const auto pile = std::ranges::find_if(
        items, [&added](const Possession &item) { return item.id == added.id && item.name == added.name; });
    m_ui.items->setCurrentItem(m_ui.items->topLevelItem(static_cast<int>(pile - items.begin())));
}

void GearPage::removeItem()
{
    if (const int index = currentIndex(); index >= 0) {
        document().editInventory(tr("Remove an item"),
                                 [index](Inventory &inventory) { inventory.items.removeAt(index); });
    }
}

void GearPage::resetGear()
{
    // The button is about to be disabled, and the next field would keep Ctrl+Z to itself.
    m_ui.items->setFocus();
    document().edit(tr("Go back to the starting gear"), [](Character &edited) { edited.setInventory(std::nullopt); });
    emit document().statusMessage(tr("Only the starting gear is left. Undo brings back your own items and coins."));
}

void GearPage::setQuantity(int quantity)
{
    if (const int index = currentIndex(); index >= 0) {
        document().editInventory(
            tr("Change a quantity"), [=](Inventory &inventory) { inventory.items[index].quantity = quantity; },
            u"quantity %1"_s.arg(index));
    }
}

void GearPage::equip(QTreeWidgetItem *row)
{
    const int index = m_ui.items->indexOfTopLevelItem(row);
    const bool equipped = row->checkState(NameColumn) == Qt::Checked;
    document().edit(equipped ? tr("Equip an item") : tr("Take off an item"),
                    [&](Character &edited) { setEquipped(edited, document().rules(), index, equipped); });
}

} // namespace gamenight::character
