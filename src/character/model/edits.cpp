#include "character/model/edits.h"

#include "character/model/engine/resolver.h"
#include "common/model/error.h"
#include "common/model/random.h"

#include <algorithm>

namespace gamenight::character {

namespace {

QString counterpart(const Rules &from, const Rules &to, EntryKind kind, const QString &id)
{
    const Entry *before = from.find(kind, id);
    for (const QString &name : QStringList(id) + (before != nullptr ? before->mechanics->aliases : QStringList())) {
        if (const Entry *after = to.match(kind, name)) {
            return after->id;
        }
    }
    return {};
}

QString armorCategoryOf(const Possession &possession, const Rules &rules)
{
    const Entry *item = rules.find(EntryKind::Item, possession.id);
    return item != nullptr ? armorCategory(*item) : QString();
}

bool takeSamePlace(const Possession &first, const Possession &second, const Rules &rules)
{
    return !armorCategoryOf(first, rules).isEmpty() && !armorCategoryOf(second, rules).isEmpty() &&
           isShield(*rules.find(EntryKind::Item, first.id)) == isShield(*rules.find(EntryKind::Item, second.id));
}

/// False unless exactly one species offers the option.
bool chooseLineage(Character &character, const Rules &rules, const QString &optionId)
{
    QList<Character> offering;
    for (const Entry *species : rules.all(EntryKind::Species)) {
        Character tried = character;
        tried.setSpecies(species->id);
        for (const Choice &choice : resolve(tried, rules).choices) {
            if (choice.kind == ChoiceKind::Option && choice.key.startsWith(species->path + u'/') &&
                choice.option(optionId) != nullptr) {
                tried.choose(choice.key, {optionId});
                offering.append(tried);
            }
        }
    }
    if (offering.size() == 1) {
        character = offering.first();
    }
    return offering.size() == 1;
}

} // namespace

void switchEdition(Character &character, const Rules &rules)
{
    const Rules &before = Rules::builtIn(character.edition());
    character.setEdition(rules.edition());
    character.setClass(counterpart(before, rules, EntryKind::Class, character.classId()));
    character.setSpecies(counterpart(before, rules, EntryKind::Species, character.speciesId()));
    character.setBackground(counterpart(before, rules, EntryKind::Background, character.backgroundId()));
}

bool chooseSpecies(Character &character, const Rules &rules, const QString &name)
{
    if (const Entry *species = rules.match(EntryKind::Species, name)) {
        character.setSpecies(species->id);
        return true;
    }
    const Entry *lineage = rules.match(EntryKind::Option, name);
    return lineage != nullptr && chooseLineage(character, rules, lineage->id);
}

void rollHitPoints(Character &character, const Rules &rules, Random &random)
{
    const Entry *characterClass = rules.find(EntryKind::Class, character.classId());
    for (int level = 2; characterClass != nullptr && level <= character.level(); ++level) {
        if (!character.classes().first().hitPointRolls.contains(level)) {
            character.setHitPointRoll(level, random.between(1, characterClass->mechanics->hitDie));
        }
    }
}

void fixHitPoints(Character &character)
{
    for (int level = 2; !character.classes().isEmpty() && level <= maxLevel; ++level) {
        character.setHitPointRoll(level, std::nullopt);
    }
}

void setEquipped(Character &character, const Rules &rules, int index, bool equipped)
{
    Inventory inventory = resolve(character, rules).inventory;
    if (index < 0 || index >= inventory.items.size()) {
        return;
    }
    const Possession chosen = inventory.items[index];
    for (Possession &other : inventory.items) {
        other.equipped = other.equipped && !(equipped && takeSamePlace(chosen, other, rules));
    }
    inventory.items[index].equipped = equipped;
    character.setInventory(inventory);
}

Inventory startingGear(const Character &character, const Rules &rules)
{
    Character unedited = character;
    unedited.setInventory(std::nullopt);
    return resolve(unedited, rules).inventory;
}

void followStartingGear(Character &character, const Rules &rules, const Inventory &givenBefore)
{
    std::optional<Inventory> held = character.inventory();
    if (!held) {
        return;
    }
    const Inventory given = startingGear(character, rules);
    for (const Possession &former : givenBefore.items) {
        if (const int fewer = former.quantity - given.count(former.id); fewer > 0) {
            held->remove(former.id, fewer);
        }
    }
    for (Possession gained : given.items) {
        gained.quantity -= givenBefore.count(gained.id);
        gained.equipped = gained.equipped && std::ranges::none_of(held->items, [&](const Possession &other) {
                              return other.equipped && takeSamePlace(gained, other, rules);
                          });
        if (gained.quantity > 0 && held->items.size() < Inventory::maxItems) {
            held->add(gained);
        }
    }
    for (const Coin coin : allCoins) {
        held->addCoins(coin, given.coins(coin) - givenBefore.coins(coin));
    }
    character.setInventory(held);
}

void wearOnly(Character &character, const Rules &rules, const QStringList &itemIds)
{
    Inventory inventory = resolve(character, rules).inventory;
    inventory.items.removeIf([&rules](const Possession &held) { return !armorCategoryOf(held, rules).isEmpty(); });
    for (qsizetype index = 0; index < itemIds.size(); ++index) {
        const Possession worn{.id = itemIds[index], .equipped = true};
        if (std::ranges::any_of(inventory.items,
                                [&](const Possession &held) { return takeSamePlace(worn, held, rules); })) {
            throw Error(Character::tr("“%1” is one too many. A character wears one suit of armour and one shield.")
                            .arg(rules.nameOf(EntryKind::Item, worn.id)));
        }
        inventory.items.insert(index, worn);
    }
    character.setInventory(inventory);
}

} // namespace gamenight::character
