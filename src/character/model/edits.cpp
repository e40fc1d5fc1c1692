#include "character/model/edits.h"

#include "character/model/engine/advisor.h"
#include "character/model/engine/resolver.h"
#include "character/model/schema/item_variant.h"
#include "common/model/error.h"
#include "common/model/random.h"
#include "common/model/strings.h"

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
    const std::shared_ptr<const Entry> item = itemVariant(possession, rules, true);
    return item ? armorCategory(*item) : QString();
}

bool takeSamePlace(const Possession &first, const Possession &second, const Rules &rules)
{
    const QString one = armorCategoryOf(first, rules);
    const QString other = one.isEmpty() ? one : armorCategoryOf(second, rules);
    return !other.isEmpty() && (one == "shield"_L1) == (other == "shield"_L1);
}

/// What is to be added to the `held` of something, when the rules give `more` of it. What cannot be taken back is owed.
int settle(Inventory &inventory, const QString &id, int held, int more)
{
    const int due = more - inventory.owed.take(id);
    if (held + due < 0) {
        inventory.owed.insert(id, std::min(-due - held, Inventory::maxQuantity));
    }
    return std::max(due, -held);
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
    const Rules &before = Rules::builtIn(character.edition(), rules.locale());
    character.setEdition(rules.edition());
    QStringList levels = character.levels();
    for (QString &id : levels) {
        id = counterpart(before, rules, EntryKind::Class, id);
    }
    levels.removeAll(QString());
    character.setLevels(levels);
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

void chooseClass(Character &character, const Rules &rules, const QString &id)
{
    character.setClass(id);
    if (!id.isEmpty() && !character.scores().isPlaced()) {
        Scores scores = character.scores();
        scores.arrange(abilitiesByNeed(character, rules));
        character.setScores(scores);
    }
}

void rollHitPoints(Character &character, const Rules &rules, Random &random)
{
    for (int level = 2; level <= character.level(); ++level) {
        const Entry *taken = rules.find(EntryKind::Class, character.levels().at(level - 1));
        if (taken != nullptr && !character.hitPointRolls().contains(level)) {
            character.setHitPointRoll(level, random.between(1, taken->mechanics->hitDie));
        }
    }
}

void fixHitPoints(Character &character)
{
    for (const int level : character.hitPointRolls().keys()) {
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
            held->remove(former.id, -settle(*held, former.id, held->count(former.id), -fewer));
        }
    }
    for (Possession gained : given.items) {
        const int more = gained.quantity - givenBefore.count(gained.id);
        gained.quantity = more > 0 ? settle(*held, gained.id, 0, more) : 0;
        gained.equipped = gained.equipped && std::ranges::none_of(held->items, [&](const Possession &other) {
                              return other.equipped && takeSamePlace(gained, other, rules);
                          });
        if (gained.quantity > 0 && held->items.size() < Inventory::maxItems) {
            held->add(gained);
        }
    }
    for (const Coin coin : allCoins) {
        if (const int more = given.coins(coin) - givenBefore.coins(coin); more != 0) {
            held->addCoins(coin, settle(*held, coinId(coin), more > 0 ? 0 : held->coins(coin), more));
        }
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
