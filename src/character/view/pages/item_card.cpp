#include "character/view/pages/item_card.h"

#include "character/model/edits.h"
#include "character/model/items.h"
#include "character/report/glossary.h"
#include "character/view/homebrew/add_homebrew.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace gamenight::character {

ItemCard::ItemCard(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_title(plainTextLabel({}, u"heading"_s))
    , m_text(plainTextLabel())
    , m_form(new QFormLayout)
    , m_equipped(new QCheckBox(tr("Worn or held")))
    , m_attuned(new QCheckBox)
    , m_bonus(new QComboBox)
    , m_base(new QComboBox)
    , m_quantity(new SumBox)
    , m_make(namedButton(u"makeItem"_s, {}))
    , m_remove(namedButton(u"removeItem"_s, tr("Remove"), "quiet"))
{
    m_text->setObjectName(u"itemText"_s);
    m_equipped->setObjectName(u"equipped"_s);
    m_attuned->setObjectName(u"attuned"_s);
    m_attuned->setToolTip(plainToolTip(Glossary::explain(tr("Attuned"))));
    m_bonus->setObjectName(u"magicBonus"_s);
    m_bonus->addItem(tr("None", "magic bonus"));
    for (int bonus = 1; bonus <= Possession::maxBonus; ++bonus) {
        m_bonus->addItem(signedText(bonus));
    }
    m_base->setObjectName(u"baseItem"_s);
    m_base->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_quantity->setObjectName(u"quantity"_s);
    m_quantity->setRange(1, Inventory::maxQuantity);
    leaveUndoToTheWindow(m_quantity);
    m_make->setIcon(icon("spark"));
    m_remove->setIcon(icon("delete"));
    m_form->addRow(m_equipped);
    m_form->addRow(m_attuned);
    m_form->addRow(tr("Magic bonus"), m_bonus);
    m_form->addRow(tr("Made from"), m_base);
    m_form->addRow(tr("Quantity"), m_quantity);
    QBoxLayout *column = layOutAsCard(this);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addWidget(m_make);
    column->addLayout(m_form);
    column->addStretch();
    column->addWidget(m_remove, 0, Qt::AlignRight);
    connectFields();
}

void ItemCard::connectFields()
{
    connect(m_equipped, &QCheckBox::clicked, this, [this](bool worn) {
        document().edit(worn ? tr("Equip an item") : tr("Take off an item"),
                        [&](Character &edited) { setEquipped(edited, document().rules(), m_index, worn); });
    });
    connect(m_attuned, &QCheckBox::clicked, this, [this](bool attuned) {
        document().edit(tr("Change attunement"),
                        [&](Character &edited) { setAttuned(edited, document().rules(), m_index, attuned); });
    });
    connect(m_bonus, &QComboBox::activated, this,
            [this](int bonus) { change(tr("Change an item"), [bonus](Possession &held) { held.bonus = bonus; }); });
    connect(m_base, &QComboBox::activated, this, [this] {
        change(tr("Change an item"), [this](Possession &held) { held.base = m_base->currentData().toString(); });
    });
    connect(m_quantity, &QSpinBox::valueChanged, this, [this](int quantity) {
        change(
            tr("Change a quantity"), [quantity](Possession &held) { held.quantity = quantity; },
            u"quantity %1"_s.arg(m_index));
    });
    connect(m_make, &QPushButton::clicked, this, &ItemCard::makeItem);
    connect(m_remove, &QPushButton::clicked, this, &ItemCard::removeItem);
}

void ItemCard::setItem(int index)
{
    m_index = index;
    refresh();
}

void ItemCard::change(const QString &undoText, const std::function<void(Possession &)> &work, const QString &mergeKey)
{
    if (m_index >= 0 && m_index < sheet().items.size()) {
        document().editInventory(undoText, [&](Inventory &inventory) { work(inventory.items[m_index]); }, mergeKey);
    }
}

void ItemCard::removeItem()
{
    if (m_index >= 0 && m_index < sheet().items.size()) {
        document().editInventory(tr("Remove an item"),
                                 [this](Inventory &inventory) { inventory.items.removeAt(m_index); });
    }
}

void ItemCard::refresh()
{
    const bool exists = m_index >= 0 && m_index < sheet().items.size();
    const ItemLine line = sheet().items.value(m_index);
    const Possession held = sheet().inventory.items.value(m_index);
    const bool isOnlyName = exists && held.id.isEmpty();
    QStringList text{Wording::joined({line.rarity, line.figures}), line.summary};
    if (!exists) {
        text = {tr("Pick an item to wear it, attune to it or make it magic.")};
    } else if (isOnlyName) {
        text = {
            tr("This is only a name, so it changes no number. It can become an item with damage, bonuses or charges.")};
    }
    text.removeAll(QString());
    m_title->setText(shortened(line.name, 60));
    m_title->setVisible(exists);
    m_text->setText(text.join(u'\n'));
    m_text->setToolTip(plainToolTip(Glossary::explain(m_text->text())));
    m_make->setText(isOnlyName && findItem(held.name, document().rules()) ? tr("Use the rules’ item")
                                                                          : tr("Make it an item…"));
    m_make->setVisible(isOnlyName);
    m_remove->setVisible(exists);
    m_form->setRowVisible(m_quantity, exists);
    showValue(m_quantity, line.quantity);
    m_form->setRowVisible(m_equipped, line.wearable);
    m_equipped->setChecked(line.equipped);
    showMagic(line, held);
}

void ItemCard::showMagic(const ItemLine &line, const Possession &held)
{
    m_form->setRowVisible(m_attuned, line.needsAttunement);
    m_attuned->setText(tr("Attuned (%1 of %2)")
                           .arg(std::ranges::count(sheet().items, true, &ItemLine::attuned))
                           .arg(sheet().attunementLimit.value));
    m_attuned->setChecked(held.attuned);
    m_form->setRowVisible(m_bonus, line.takesBonus);
    m_bonus->setCurrentIndex(held.bonus);
    const Entry *entry = document().rules().find(EntryKind::Item, held.id);
    const QList<const Entry *> bases =
        entry == nullptr ? QList<const Entry *>() : baseItemsFor(*entry, document().rules());
    m_form->setRowVisible(m_base, bases.size() > 1);
    showItems(m_base, entryItems(bases), held.base);
}

void ItemCard::makeItem()
{
    const Possession named = sheet().inventory.items.value(m_index);
    std::optional<Possession> item = findItem(named.name, document().rules());
    if (!item) {
        const QString id = addOwnItem(document(), named.name, this);
        if (id.isEmpty()) {
            return;
        }
        item = Possession{.id = id};
    }
    item->quantity = named.quantity;
    int given = -1;
    document().edit(tr("Change an item"), [&](Character &edited) {
        Inventory inventory = sheet().inventory;
        inventory.items.removeAt(m_index);
        edited.setInventory(inventory);
        given = giveItem(edited, document().rules(), *item);
    });
    emit itemMoved(given);
}

} // namespace gamenight::character
