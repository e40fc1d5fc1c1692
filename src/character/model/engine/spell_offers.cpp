#include "character/model/engine/offers.h"

#include "character/model/engine/spell_slots.h"

#include <algorithm>

namespace gamenight::character {

namespace {

bool isOnList(const Spell &spell, const ChoiceRule &rule, const Caster &caster)
{
    const auto hasIt = [&spell](const QString &list) { return spell.id == list || spell.classes.contains(list); };
    if (rule.from.isEmpty() || std::ranges::any_of(rule.from, hasIt)) {
        return true;
    }
    return spell.level > 0 && rule.from.contains(caster.entry->id) && std::ranges::any_of(caster.widerList, hasIt);
}

bool passes(const Spell &spell, const SpellFilter &filter, int highest)
{
    return spell.level >= filter.lowest && spell.level <= highest && (!filter.ritual || spell.ritual) &&
           (filter.school.isEmpty() || spell.school == filter.school) &&
           (filter.castingTime.isEmpty() || spell.castingTime == filter.castingTime) &&
           // True Strike has a type of damage, but its dice are the weapon's.
           (!filter.damaging || dealsDamage(spell) || (spell.dice.isEmpty() && !spell.damage.isEmpty()));
}

} // namespace

bool isAlreadyHad(const KnownSpell *known, SpellStatus wanted)
{
    return known != nullptr && (wanted == SpellStatus::InBook ? known->inBook : known->status != SpellStatus::InBook);
}

QList<ChoiceOption> spellOptions(const Build &build, const Question &question)
{
    const Gained &owner = build.gained[question.owner];
    const Caster &caster = build.casters[owner.caster];
    const SpellFilter &filter = question.rule.spells;
    const int highest = filter.highest.value_or(highestSlot(caster.progression, caster.level));
    const QString obstacle = alreadyHadText();
    QList<ChoiceOption> options;
    for (const ListedSpell *spell : build.rules.spells()) {
        if (!passes(*spell, filter, highest) || !isOnList(*spell, question.rule, caster)) {
            continue;
        }
        const KnownSpell *known = build.knownSpell(spell->id);
        if (filter.owned && (known == nullptr || (filter.status && !known->inBook))) {
            continue;
        }
        const bool had = filter.status ? isAlreadyHad(known, *filter.status)
                                       : known != nullptr && known->tags.contains(owner.entry->id);
        options.append({.id = spell->id,
                        .name = spell->shownName,
                        .summary = spell->shownSummary,
                        .obstacle = had ? obstacle : QString(),
                        .spellLevel = spell->level});
    }
    return options;
}

} // namespace gamenight::character
