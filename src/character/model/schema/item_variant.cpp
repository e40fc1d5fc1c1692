#include "character/model/schema/item_variant.h"

#include "character/model/schema/mechanics.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

/// What an item that needs attunement keeps without it: a magic shield is still a shield.
Mechanics plainPartOf(const Entry &item)
{
    const Mechanics &whole = *item.mechanics;
    Mechanics plain;
    if (whole.weapon && whole.magic.bases.isEmpty()) {
        plain.weapon = whole.weapon;
        plain.weapon->attackBonus = 0;
        plain.weapon->damageBonus = 0;
    }
    plain.strengthNeeded = whole.strengthNeeded;
    plain.noisy = whole.noisy;
    if (!armorCategory(item).isEmpty()) {
        std::ranges::copy_if(whole.effects, std::back_inserter(plain.effects), [&item](const Effect &effect) {
            const auto *modifier = std::get_if<Modifier>(&effect.what);
            return modifier != nullptr && modifier->target == "ac"_L1 && modifier->isBase != isShield(item);
        });
    }
    return plain;
}

/// The base's figures, with those that the magic weapon states in their place.
Weapon weaponOnBase(Weapon base, const Weapon &own)
{
    if (!own.dice.at(maxLevel).isEmpty()) {
        base.dice = own.dice;
    }
    if (!own.versatileDice.at(maxLevel).isEmpty()) {
        base.versatileDice = own.versatileDice;
    }
    base.damage = own.damage.isEmpty() ? base.damage : own.damage;
    base.range = own.range.isEmpty() ? base.range : own.range;
    base.mastery = own.mastery.isEmpty() ? base.mastery : own.mastery;
    base.ability = own.ability ? own.ability : base.ability;
    base.attackBonus += own.attackBonus;
    base.damageBonus += own.damageBonus;
    return base;
}

void joinBase(Entry &item, Mechanics &mechanics, const Entry &base)
{
    const Mechanics &plain = *base.mechanics;
    item.groups = base.groups + item.groups + QStringList(base.id);
    item.weight = item.weight > 0 ? item.weight : base.weight;
    item.wearable = item.wearable || base.wearable;
    mechanics.effects = plain.effects + mechanics.effects;
    if (plain.weapon) {
        mechanics.weapon = weaponOnBase(*plain.weapon, mechanics.weapon.value_or(Weapon()));
    }
    if (!mechanics.magic.supple) {
        mechanics.strengthNeeded = plain.strengthNeeded;
        mechanics.noisy = plain.noisy;
    }
}

void addMagicBonus(const Entry &item, Mechanics &mechanics, int bonus)
{
    if (mechanics.weapon) {
        mechanics.weapon->attackBonus += bonus;
        mechanics.weapon->damageBonus += bonus;
    } else if (bonus != 0 && !armorCategory(item).isEmpty()) {
        mechanics.effects.append({.what = Modifier{.target = u"ac"_s, .value = Formula(bonus), .condition = {}}});
    }
}

/// A weapon or shield of +1 is uncommon, and armour a step rarer.
QString rarityOfBonus(const Entry &item, int bonus)
{
    const QStringList steps{u"uncommon"_s, u"rare"_s, u"very-rare"_s, u"legendary"_s};
    return steps.value(item.mechanics->weapon || isShield(item) ? bonus - 1 : bonus);
}

} // namespace

std::shared_ptr<const Entry> itemVariant(const Possession &possession, const Rules &rules, bool attuned)
{
    const Entry *listed = rules.find(EntryKind::Item, possession.id);
    if (listed == nullptr) {
        return nullptr;
    }
    const MagicItem &magic = listed->mechanics->magic;
    const bool dormant = listed->needsAttunement && !attuned;
    const int bonus = takesBonus(*listed) ? possession.bonus : 0;
    if (bonus == 0 && magic.bonus == 0 && magic.bases.isEmpty() && !dormant) {
        // The rules own it, and outlive every sheet's making.
        return {std::shared_ptr<const Entry>(), listed};
    }
    Entry item = *listed;
    Mechanics mechanics = dormant ? plainPartOf(item) : *item.mechanics;
    item.id = possession.variantId();
    item.path = "items/"_L1 + item.id;
    item.groups += QStringList{listed->id, u"magic"_s};
    if (const QList<const Entry *> bases = baseItemsFor(*listed, rules); !bases.isEmpty()) {
        const auto chosen = std::ranges::find(bases, possession.base, &Entry::id);
        const Entry &base = *(chosen != bases.end() ? *chosen : bases.first());
        joinBase(item, mechanics, base);
        if (bases.size() > 1) {
            item.name = u"%1 (%2)"_s.arg(item.name, base.name);
        }
    }
    addMagicBonus(item, mechanics, bonus + mechanics.magic.bonus);
    if (bonus != 0) {
        //: A magic weapon or armour: "+1 Longsword". %1 is the bonus, and %2 the item.
        item.name = QCoreApplication::translate("ItemVariant", "+%1 %2").arg(QString::number(bonus), item.name);
        item.rarity = rarityOfBonus(*listed, bonus);
        item.cost = 0;
    }
    item.mechanics = std::make_shared<const Mechanics>(std::move(mechanics));
    return std::make_shared<const Entry>(std::move(item));
}

QList<const Entry *> baseItemsFor(const Entry &item, const Rules &rules)
{
    QList<const Entry *> bases;
    // In the item's own order, so that its first is the usual one.
    for (const QString &group : item.mechanics->magic.bases) {
        for (const Entry *plain : rules.all(EntryKind::Item)) {
            if (belongsTo(*plain, group) && plain->rarity.isEmpty() && plain->mechanics->magic.bases.isEmpty() &&
                !bases.contains(plain)) {
                bases.append(plain);
            }
        }
    }
    return bases;
}

bool takesBonus(const Entry &item)
{
    return item.rarity.isEmpty() && item.mechanics->magic.bases.isEmpty() &&
           (item.mechanics->weapon || !armorCategory(item).isEmpty());
}

} // namespace gamenight::character
