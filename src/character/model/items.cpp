#include "character/model/items.h"

#include "character/model/edits.h"
#include "character/model/engine/resolver.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::character {

namespace {

/// The magic item that these words name. Beside its base, a name may leave out its noun: "Mithral", "of Wounding".
const Entry *itemNamedBesideBase(const QString &words, const Rules &rules)
{
    for (const QString &noun : {u"armor"_s, u"sword"_s, u"weapon"_s, u"axe"_s}) {
        for (const QString &name : {QString(words + u' ' + noun), QString(noun + u' ' + words)}) {
            if (const Entry *item = rules.find(EntryKind::Item, idFromName(name))) {
                return item;
            }
        }
    }
    return rules.match(EntryKind::Item, words);
}

/// A magic item and its base from "Flame Tongue (Rapier)", "Vorpal Scimitar" or "Rapier of Wounding".
std::optional<Possession> findItemWithBase(const QString &typed, const Rules &rules)
{
    // No item's name is longer, and each word more is one more cut to try.
    constexpr qsizetype mostWords = 12;
    const QStringList words = idFromName(typed).split(u'-');
    for (qsizetype cut = 1; cut < words.size() && words.size() <= mostWords; ++cut) {
        const QString head = words.first(cut).join(u' ');
        const QString tail = words.sliced(cut).join(u' ');
        for (const auto &[magicName, baseName] : {std::pair(head, tail), std::pair(tail, head)}) {
            const Entry *base = rules.match(EntryKind::Item, baseName);
            const Entry *item = base != nullptr ? itemNamedBesideBase(magicName, rules) : nullptr;
            const QList<const Entry *> bases = item != nullptr ? baseItemsFor(*item, rules) : QList<const Entry *>();
            if (item != nullptr && bases.contains(base)) {
                return Possession{.id = item->id, .base = bases.size() > 1 ? base->id : QString()};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Possession> findItem(const QString &typed, const Rules &rules)
{
    static const QRegularExpression plus(uR"(\+\s*(\d+))"_s);
    const QRegularExpressionMatch bonus = plus.match(typed);
    const QString name = QString(typed).remove(plus);
    // Some, such as a Wand of the War Mage, are an item of their own for each bonus.
    const QString whole = bonus.hasMatch() ? QString(name + u' ' + bonus.captured(1)) : typed;
    if (const Entry *item = rules.match(EntryKind::Item, whole)) {
        const QList<const Entry *> bases = baseItemsFor(*item, rules);
        return Possession{.id = item->id, .base = bases.size() > 1 ? bases.first()->id : QString()};
    }
    if (!bonus.hasMatch()) {
        return findItemWithBase(typed, rules);
    }
    const Entry *plain = rules.match(EntryKind::Item, name);
    const int amount = bonus.captured(1).toInt();
    if (plain == nullptr || !takesBonus(*plain) || amount < 1 || amount > Possession::maxBonus) {
        return std::nullopt;
    }
    return Possession{.id = plain->id, .bonus = amount};
}

int giveItem(Character &character, const Rules &rules, const Possession &possession)
{
    Inventory inventory = resolve(character, rules).inventory;
    if (inventory.items.size() >= Inventory::maxItems) {
        throw Error(Character::tr("A character carries at most %1 different items.").arg(Inventory::maxItems));
    }
    const std::shared_ptr<const Entry> item = itemVariant(possession, rules, true);
    auto index = static_cast<int>(inventory.items.size());
    if (item && (item->needsAttunement || !item->mechanics->figures.uses.isZero())) {
        // Each has its own charges and its own bond, so they make no pile.
        inventory.items.append(possession);
        inventory.items.last().serial = 0;
    } else {
        index = inventory.add(possession);
    }
    inventory.items[index].attuned = item && item->needsAttunement;
    character.setInventory(inventory);
    if (item && item->needsAttunement && !resolve(character, rules).carried.at(index).attuned) {
        setAttuned(character, rules, index, false);
    }
    if (item && item->wearable) {
        setEquipped(character, rules, index, true);
    }
    return index;
}

void setAttuned(Character &character, const Rules &rules, int index, bool attuned)
{
    const Build before = resolve(character, rules);
    Inventory inventory = before.inventory;
    if (index < 0 || index >= inventory.items.size()) {
        return;
    }
    inventory.items[index].attuned = attuned;
    Character changed = character;
    if (attuned) {
        // The bonds that hold already come first, wherever they stand in the list.
        Inventory tried = inventory;
        tried.items.move(index, tried.items.size() - 1);
        changed.setInventory(tried);
        const Build after = resolve(changed, rules);
        if (const QString problem = after.carried.constLast().attunementProblem; !problem.isEmpty()) {
            throw Error(problem);
        }
    }
    character.setInventory(inventory);
}

} // namespace gamenight::character
