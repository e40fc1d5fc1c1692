#include "character/model/quick_gear.h"

#include "character/model/engine/advisor.h"
#include "character/model/engine/calculator.h"
#include "character/model/engine/resolver.h"
#include "character/model/items.h"
#include "common/model/random.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

constexpr int copperPerGold = 100;

/// What a character starts with from a level on.
struct Wealth
{
    int level = 1;
    int gold = 0;
    /// Times 1d10.
    int moreGold = 0;
    /// Common, uncommon, rare and very rare.
    std::array<int, 4> items{};
};

const Wealth &wealthAt(int level)
{
    static constexpr std::array tiers{Wealth{17, 20'000, 250, {2, 4, 3, 1}}, Wealth{11, 5000, 250, {2, 3, 1, 0}},
                                      Wealth{5, 500, 25, {1, 1, 0, 0}}, Wealth{2, 0, 0, {1, 0, 0, 0}}, Wealth{}};
    return *std::ranges::find_if(tiers, [level](const Wealth &tier) { return tier.level <= level; });
}

bool isSuit(const Entry *item)
{
    return item != nullptr && !armorCategory(*item).isEmpty() && !isShield(*item);
}

/// With this suit in place of the one worn; with none for null.
Inventory wearingSuit(const Build &build, const Entry *suit)
{
    Inventory inventory = build.inventory;
    inventory.items.removeIf([&build](const Possession &held) {
        return held.equipped && isSuit(build.rules.find(EntryKind::Item, held.id));
    });
    if (suit != nullptr) {
        inventory.items.prepend({.id = suit->id, .equipped = true});
    }
    return inventory;
}

/// The armour class that a suit, or none, would give; less a little for what it would spoil.
int worthOfSuit(const Build &build, const Entry *suit)
{
    Build tried = build;
    tried.armor = suit;
    tried.modifiers[u"ac"_s].removeIf(
        [&build](const InForce<Modifier> &each) { return build.gained[each.owner].entry == build.armor; });
    if (suit != nullptr) {
        tried.gained.append({.entry = suit, .root = suit, .key = suit->path, .place = {}});
        for (const Effect &effect : suit->mechanics->effects) {
            if (const auto *modifier = std::get_if<Modifier>(&effect.what)) {
                tried.modifiers[modifier->target].append({modifier, tried.gained.size() - 1});
            }
        }
    }
    const Calculator calculator(tried);
    const bool spoilsStealth = suit != nullptr && suit->mechanics->noisy && armorCategory(*suit) != "heavy"_L1 &&
                               build.proficiencies.contains("skill.stealth"_L1);
    return sumOf(calculator.armorClassParts()) - (spoilsStealth ? 1 : 0);
}

/// Of those that it can wear well and pay for. Null for none at all.
const Entry *bestSuit(const Build &build, int copper)
{
    const QStringList avoided = avoidedBy(build);
    const int strength = build.score(Ability::Strength).value;
    const Entry *best = build.armor;
    int bestWorth = worthOfSuit(build, best);
    QList<const Entry *> suits = build.rules.all(EntryKind::Item);
    suits.removeIf([&](const Entry *suit) {
        return !isSuit(suit) || !suit->homebrew.isEmpty() || suit->cost > copper || !build.isTrainedFor(*suit) ||
               suit->mechanics->strengthNeeded > strength || avoided.contains(suit->id) ||
               avoided.contains(armorCategory(*suit) + "-armor"_L1);
    });
    std::ranges::stable_sort(suits, {}, &Entry::cost);
    suits.prepend(nullptr);
    for (const Entry *suit : std::as_const(suits)) {
        if (const int worth = worthOfSuit(build, suit); worth > bestWorth) {
            best = suit;
            bestWorth = worth;
        }
    }
    return best;
}

/// The weapon that it fights with, improved by this much. False if it lives by its spells, or has a magic one.
bool improveWeapon(Character &character, const Rules &rules, int bonus)
{
    const Sheet sheet = deriveSheet(character, rules);
    Inventory inventory = sheet.inventory;
    const auto fights = [&sheet](const Possession &held) {
        return std::ranges::count(sheet.attacks, held.variantId(), &AttackLine::id) > 0;
    };
    const bool isWarrior = sheet.attacksPerAction.value > 1 || (!sheet.pactSlots && sheet.slotsOfLevel(1) == 0);
    const auto isMagic = [&](const Possession &held) { return fights(held) && held.bonus > 0; };
    if (!isWarrior || std::ranges::any_of(inventory.items, isMagic) || std::ranges::none_of(inventory.items, fights)) {
        return false;
    }
    const auto weight = [&](const Possession &held) {
        const auto line = std::ranges::find(sheet.attacks, held.variantId(), &AttackLine::id);
        return line == sheet.attacks.end()
                   ? std::pair(-1, 0)
                   : std::pair(line->bonus.value + Scores::highest,
                               line->dice.section(u'd', 0, 0).toInt() * line->dice.section(u'd', 1).toInt());
    };
    const QString id = std::ranges::max(inventory.items, {}, weight).id;
    inventory.remove(id, 1);
    inventory.items.prepend({.id = id, .bonus = bonus});
    character.setInventory(inventory);
    return true;
}

/// The best advised item of this rarity that it has not and can use.
void giveAdvised(Character &character, const Rules &rules, const Advisor &advisor, const QString &rarity)
{
    QList<const Entry *> items = rules.all(EntryKind::Item);
    const Inventory held = resolve(character, rules).inventory;
    items.removeIf([&](const Entry *item) {
        return item->rarity != rarity || !advisor.isAdvised(item->id) ||
               (held.count(item->id) > 0 && rarity != "common"_L1);
    });
    std::ranges::sort(items, {}, [&advisor](const Entry *item) { return advisor.rank(item->id); });
    for (const Entry *item : std::as_const(items)) {
        Character tried = character;
        const int index = giveItem(tried, rules, {.id = item->id});
        if (!item->needsAttunement || tried.inventory().value_or(Inventory()).items.value(index).attuned) {
            character = tried;
            return;
        }
    }
}

} // namespace

void quickGear(Character &character, const Rules &rules, Random &random)
{
    constexpr int goldDie = 10;
    const Character unchanged = character;
    const Build build = resolve(unchanged, rules);
    const Wealth &wealth = wealthAt(character.level());
    const int gold = wealth.gold == 0 ? 0 : wealth.gold + wealth.moreGold * random.between(1, goldDie);
    const Entry *suit = bestSuit(build, gold * copperPerGold);
    if (suit == build.armor && gold == 0) {
        return;
    }
    const bool buys = suit != build.armor;
    Inventory inventory = buys ? wearingSuit(build, suit) : build.inventory;
    inventory.addCoins(Coin::Gold, gold - (buys && suit != nullptr ? suit->cost / copperPerGold : 0));
    character.setInventory(inventory);
}

void quickMagicItems(Character &character, const Rules &rules, Random &random)
{
    const QStringList rarities{u"common"_s, u"uncommon"_s, u"rare"_s, u"very-rare"_s};
    const Advisor advisor(character, rules, random);
    // The rarest first, while there is room to attune. A weapon's bonus is the rank of its rarity.
    for (auto rank = static_cast<int>(rarities.size()) - 1; rank >= 0; --rank) {
        for (int left = wealthAt(character.level()).items.at(static_cast<std::size_t>(rank)); left > 0; --left) {
            if (rank == 0 || !improveWeapon(character, rules, rank)) {
                giveAdvised(character, rules, advisor, rarities.at(rank));
            }
        }
    }
}

} // namespace gamenight::character
