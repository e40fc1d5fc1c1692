#include "character/view/pages/gear_page.h"

#include "character/model/items.h"
#include "character/model/measures.h"
#include "character/view/homebrew/add_homebrew.h"
#include "character/view/pages/item_card.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/icons.h"
#include "common/view/rows_model.h"
#include "common/view/search_completer.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace gamenight::character {

GearPage::GearPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_newItem(new QComboBox)
    , m_table(new DataTable)
    , m_rows(new RowsModel(this))
    , m_card(new ItemCard(document))
    , m_load(new QLabel)
    , m_capacity(new NumberButton(document, NumberButton::Shape::Row))
    , m_reset(namedButton(u"resetGear"_s, tr("Back to the starting gear"), "quiet"))
{
    m_newItem->setObjectName(u"newItem"_s);
    m_newItem->setAccessibleName(tr("Item to add"));
    m_newItem->setEditable(true);
    m_newItem->setInsertPolicy(QComboBox::NoInsert);
    m_newItem->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_newItem->setMaxVisibleItems(16);
    m_newItem->lineEdit()->setPlaceholderText(tr("Rope, +1 Longsword, Ring of Protection, or any name"));
    m_newItem->lineEdit()->setMaxLength(500);
    m_newItem->setCompleter(searchCompleter(m_newItem->model(), m_newItem));
    m_table->setObjectName(u"items"_s);
    m_table->setAccessibleName(tr("Inventory"));
    m_table->setSourceModel(m_rows);
    m_table->setSelectionMode(DataTable::SingleSelection);
    m_table->setEmptyText(
        tr("Nothing is carried yet. Gear comes with a class and a background, or from the box above."));
    makeMuted(m_load);
    m_reset->setToolTip(tr("Replace all items and coins by what the class and the background give"));
    QPushButton *addButton = namedButton(u"addItem"_s, tr("Add"));
    addButton->setIcon(icon("add"));
    layOut(addButton);

    connect(addButton, &QPushButton::clicked, this, &GearPage::addTyped);
    // Both are queued, so that the box has finished with the key or the click before it is cleared.
    connect(m_newItem->lineEdit(), &QLineEdit::returnPressed, this, &GearPage::addTyped, Qt::QueuedConnection);
    connect(
        m_newItem, &QComboBox::activated, this,
        [this] {
            if (m_newItem->currentText() == m_newItem->itemText(m_newItem->count() - 1)) {
                addOwn();
            }
        },
        Qt::QueuedConnection);
    connect(new QShortcut(QKeySequence::Delete, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            m_card, &ItemCard::removeItem);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &GearPage::showCurrentItem);
    connect(m_card, &ItemCard::itemMoved, m_table, &DataTable::selectId);
    connect(m_reset, &QPushButton::clicked, this, &GearPage::resetGear);
}

void GearPage::layOut(QPushButton *addButton)
{
    auto *adding = new QHBoxLayout;
    adding->addWidget(m_newItem, 1);
    adding->addWidget(addButton);
    auto *left = new QVBoxLayout;
    left->addLayout(adding);
    left->addWidget(m_table, 1);
    m_card->setFixedWidth(fontMetrics().height() * 17);
    auto *middle = new QHBoxLayout;
    middle->addLayout(left, 1);
    middle->addWidget(m_card);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_load);
    foot->addWidget(m_capacity);
    foot->addStretch();
    foot->addWidget(m_reset);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::small);
    column->addWidget(makePurse());
    column->addLayout(middle, 1);
    column->addLayout(foot);
}

QWidget *GearPage::makePurse()
{
    auto *purse = new QWidget;
    auto *flow = new FlowLayout(purse, FlowLayout::Mode::Across, space::small, space::small);
    const QStringList names{tr("Copper pieces"), tr("Silver pieces"), tr("Electrum pieces"), tr("Gold pieces"),
                            tr("Platinum pieces")};
    for (const Coin coin : allCoins) {
        auto *box = new SumBox;
        box->setObjectName(coinId(coin));
        box->setMaximum(Inventory::maxQuantity);
        box->setSuffix(u' ' + coinShortName(coin));
        box->setAccessibleName(names.at(static_cast<int>(coin)));
        box->setToolTip(tr("%1. Type +50 to add some, or -15 to spend them.").arg(box->accessibleName()));
        box->setAlignment(Qt::AlignRight);
        leaveUndoToTheWindow(box);
        flow->addWidget(box);
        m_coins.insert(coin, box);
        connect(box, &QSpinBox::valueChanged, this, [this, coin](int count) {
            document().editInventory(
                tr("Change coins"), [=](Inventory &inventory) { inventory.setCoins(coin, count); }, coinId(coin));
        });
    }
    return purse;
}

void GearPage::refresh()
{
    for (const Coin coin : allCoins) {
        showValue(m_coins.value(coin), sheet().inventory.coins(coin));
    }
    m_capacity->setContent(
        {.label = tr("Can carry"), .number = sheet().carryingCapacity, .unit = Wording::Unit::Weight});
    m_load->setText(Wording::load(sheet()));
    m_reset->setEnabled(character().inventory().has_value());
    offerItems();
    showItemRows();
}

void GearPage::offerItems()
{
    const QList<const Entry *> &known = document().rules().all(EntryKind::Item);
    QStringList names;
    std::ranges::transform(known, std::back_inserter(names), &Entry::name);
    if (std::exchange(m_offered, names) != names) {
        const QString typed = m_newItem->currentText();
        showItems(m_newItem, entryItems(known) + QList<ComboItem>{{{}, tr("Add your own…")}}, {});
        m_newItem->setCurrentIndex(-1);
        m_newItem->setEditText(typed);
    }
}

void GearPage::showItemRows()
{
    const int current = m_table->currentId().toInt();
    QList<RowsModel::Row> rows;
    for (const ItemLine &item : sheet().items) {
        const QString use = item.attuned ? tr("Attuned") : item.equipped && item.wearable ? tr("Worn") : QString();
        rows.append({{{.text = item.name,
                       .tone = item.rarity.isEmpty() ? Tone::Plain : Tone::Accent,
                       .strong = !use.isEmpty(),
                       .toolTip = item.summary},
                      {.text = use, .tone = Tone::Good},
                      {QLocale().toString(item.quantity), item.quantity},
                      {item.weight > 0 ? weightText(item.weight, QLocale()) : QString(), item.weight},
                      {Wording::price(item.cost), item.cost}},
                     static_cast<int>(rows.size())});
    }
    m_rows->setRows({tr("Item"), tr("In use"), tr("Quantity"), tr("Weight"), tr("Price")}, rows);
    m_table->selectId(std::min(current, static_cast<int>(rows.size()) - 1));
    showCurrentItem();
}

void GearPage::showCurrentItem()
{
    m_card->setItem(m_table->currentId().isValid() ? m_table->currentId().toInt() : -1);
}

void GearPage::addTyped()
{
    const QString name = m_newItem->currentText().simplified();
    if (name.isEmpty()) {
        m_newItem->setFocus();
    } else if (name == m_newItem->itemText(m_newItem->count() - 1)) {
        addOwn();
    } else {
        m_newItem->setCurrentIndex(-1);
        m_newItem->clearEditText();
        add(findItem(name, document().rules()).value_or(Possession{.name = name}));
    }
}

void GearPage::addOwn()
{
    m_newItem->setCurrentIndex(-1);
    if (const QString id = addOwnItem(document(), {}, this); !id.isEmpty()) {
        add({.id = id});
    }
}

void GearPage::add(const Possession &possession)
{
    const Entry *entry = document().rules().find(EntryKind::Item, possession.id);
    int index = -1;
    // Plain armour may be loot, and must not take the place of what is worn.
    if (possession.bonus > 0 || (entry != nullptr && (!entry->rarity.isEmpty() || !entry->homebrew.isEmpty()))) {
        document().edit(tr("Add an item"),
                        [&](Character &edited) { index = giveItem(edited, document().rules(), possession); });
    } else {
        document().editInventory(tr("Add an item"), [&](Inventory &inventory) { index = inventory.add(possession); });
    }
    m_table->selectId(index);
}

void GearPage::resetGear()
{
    // The button is about to be disabled, and the next field would keep Ctrl+Z to itself.
    m_table->setFocus();
    document().edit(tr("Go back to the starting gear"), [](Character &edited) { edited.setInventory(std::nullopt); });
    emit document().statusMessage(tr("Only the starting gear is left. Undo brings back your own items and coins."));
}

} // namespace gamenight::character
