#include "character/model/play/situation.h"

#include "character/model/play/influences.h"
#include "character/model/schema/mechanics.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

Situation::Situation(const Character &character, Sheet built, Rules inForce)
    : rules(std::move(inForce))
    , who(character.details().name)
    , state(character.play())
    , sheet(std::move(built))
    , fullHitPoints(std::max(1, sheet.hitPoints.value))
{
    for (const Possession &held : std::as_const(sheet.inventory.items)) {
        const Entry *item = rules.find(EntryKind::Item, held.base.isEmpty() ? held.id : held.base);
        if (held.equipped && item != nullptr && !armorCategory(*item).isEmpty() && !isShield(*item)) {
            wearsArmor = true;
            wearsHeavyArmor = wearsHeavyArmor || armorCategory(*item) == "heavy"_L1;
        }
    }
    for (const AttackLine &attack : std::as_const(sheet.attacks)) {
        builtDamage.insert(attack.id, attack.damageBonus.value);
    }
    sheet.hitPoints.value = fullHitPoints;
    applyInfluences(*this);
}

Situation::Situation(const Character &character, const Rules &inForce)
    : Situation(character, deriveSheet(character, inForce), inForce)
{
}

int Situation::hitPoints() const
{
    // A maximum that has shrunk, as when an amulet is taken off, fells nobody.
    return isUp() ? std::clamp(fullHitPoints - state.damage, 1, sheet.hitPoints.value) : 0;
}

std::optional<int> Situation::formHitPoints() const
{
    return form && is2014() ? std::optional(std::max(1, form->hitPoints - state.formDamage)) : std::nullopt;
}

int Situation::left(const ResourceKey &key) const
{
    const Resource *resource = sheet.resource(key);
    return std::max(0, (resource != nullptr ? resource->maximum : 0) - state.spent.value(key.spelling()));
}

bool Situation::isOn(QLatin1StringView id) const
{
    return std::ranges::any_of(influences, [id](const Influence &influence) { return influence.id == id; });
}

bool Situation::uses(QLatin1StringView itemId) const
{
    for (qsizetype index = 0; index < sheet.items.size(); ++index) {
        const ItemLine &line = sheet.items.at(index);
        if (sheet.inventory.items.at(index).id == itemId && (line.needsAttunement ? line.attuned : line.equipped)) {
            return true;
        }
    }
    return false;
}

const FeatureLine *Situation::feature(QLatin1StringView id) const
{
    const auto found = std::ranges::find_if(sheet.features, [id](const FeatureLine &line) { return line.id == id; });
    return found == sheet.features.end() ? nullptr : &*found;
}

ResourceKey Situation::poolOf(QLatin1StringView featureId) const
{
    const FeatureLine *owner = feature(featureId);
    return owner != nullptr ? owner->spends.value_or(ResourceKey()) : ResourceKey();
}

QString Situation::picked(QLatin1StringView ending) const
{
    for (const Choice &choice : sheet.choices) {
        if (choice.kind == ChoiceKind::Option && choice.picks.value(0).endsWith(ending)) {
            return choice.picks.first().chopped(ending.size());
        }
    }
    return {};
}

Situation Situation::with(const PlayState &other) const
{
    Situation changed = *this;
    changed.state = other;
    return changed;
}

QString Situation::concentration() const
{
    return state.concentration.isEmpty() || !isUp() ? QString() : spellName(state.concentration);
}

QString Situation::spellName(const QString &id) const
{
    const ListedSpell *spell = rules.findSpell(id);
    return spell != nullptr ? spell->shownName : id;
}

Played followed(const Situation &now, const Played &first, const PlayEvent &second)
{
    Played both = second(now.with(first.state));
    both.news += first.news;
    return both;
}

} // namespace gamenight::character
