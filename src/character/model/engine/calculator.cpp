#include "character/model/engine/calculator.h"

#include "character/model/schema/targets.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

Calculator::Calculator(const Build &build)
    : m_build(build)
    , m_inputs(build.inputs())
{
    constexpr int usualSpeed = 30;
    constexpr int armorSlowdown = 10;
    Parts slowdown;
    if (build.armor != nullptr) {
        m_tags = {u"armor"_s, armorCategory(*build.armor) + "-armor"_L1};
        if (build.score(Ability::Strength).value < build.armor->mechanics->strengthNeeded &&
            !build.hasTrait(Trait::Unburdened)) {
            m_tags.append(u"slowed"_s);
            slowdown = {{build.armor->name, -armorSlowdown}};
        }
    }
    if (build.shield != nullptr) {
        m_tags.append(u"shield"_s);
    }
    m_speed = build.number(NumberKey(NumberKey::Kind::Speed), total(u"speed"_s, {{tr("Base"), usualSpeed}}) + slowdown);
    m_inputs.speed = m_speed.value;
}

Number::Part Calculator::modifierPart(Ability ability) const
{
    return {abilityName(ability), m_inputs.modifiers[ability]};
}

Number::Part Calculator::proficiencyPart() const
{
    return {tr("Proficiency"), m_inputs.proficiency};
}

bool Calculator::holds(const Condition &condition, const Gained &owner, const QStringList &tags) const
{
    const auto isSo = [&](const QString &tag) {
        const bool negated = tag.startsWith(u'!');
        const QStringView word = QStringView(tag).sliced(negated ? 1 : 0);
        return negated != (word == "this"_L1 ? tags.value(0) == owner.entry->id : tags.contains(word) || hasTag(word));
    };
    return condition.alternatives.isEmpty() ||
           std::ranges::any_of(condition.alternatives,
                               [&isSo](const QStringList &needed) { return std::ranges::all_of(needed, isSo); });
}

bool Calculator::hasTrait(Trait trait, const QStringList &tags) const
{
    return !bonuses(traitTarget(trait), tags).isEmpty();
}

bool Calculator::hasTag(QStringView tag) const
{
    if (const qsizetype sign = tag.indexOf(u'<'); sign > 0) {
        const std::optional<Ability> ability = abilityFromId(tag.first(sign));
        return ability && m_build.score(*ability).value < tag.sliced(sign + 1).toInt();
    }
    return m_tags.contains(tag) || m_build.size == tag || m_build.proficiencies.contains(tag) || m_build.has(tag);
}

Parts Calculator::partsOf(const Formula &formula, const Gained &owner, const QString &label) const
{
    Parts parts;
    for (const Formula::Term &term : formula.terms(inputsFor(owner))) {
        if (term.ability) {
            parts.append({abilityName(*term.ability), term.value});
        } else {
            parts.append({term.isProficiency ? proficiencyPart().label : label, term.value});
        }
    }
    return parts;
}

Parts Calculator::bonuses(const QString &target, const QStringList &tags) const
{
    Parts parts;
    for (const auto &[modifier, ownerIndex] : m_build.modifiers.value(target)) {
        const Gained &owner = m_build.gained[ownerIndex];
        if (!modifier->isBase && holds(modifier->condition, owner, tags)) {
            parts.append({owner.entry->name, modifier->value.value(inputsFor(owner))});
        }
    }
    return parts;
}

Parts Calculator::total(const QString &target, const Parts &fallback, const QStringList &tags) const
{
    const Parts base = bestBase(target, {}, tags);
    return (base.isEmpty() ? fallback : base) + bonuses(target, tags);
}

Parts Calculator::atLeast(const QString &target, const Parts &usual, const QStringList &tags) const
{
    return bestBase(target, usual, tags) + bonuses(target, tags);
}

// Worn armour sets the base even where bare skin would be better; the other formulas only ever improve on it.
Parts Calculator::armorClassParts() const
{
    constexpr int bareSkin = 10;
    const Parts bare{{tr("Base"), bareSkin}, modifierPart(Ability::Dexterity)};
    return m_build.armor != nullptr ? total(u"ac"_s, bare) : atLeast(u"ac"_s, bare);
}

Number Calculator::asRoll(Number number, std::optional<Ability> ability, const QStringList &targets,
                          const QStringList &tags) const
{
    constexpr int reliableFace = 10;
    for (const QString &target : targets) {
        std::ranges::transform(bonuses(advantageTarget(target), tags), std::back_inserter(number.advantages),
                               &Number::Part::label);
        std::ranges::transform(bonuses(disadvantageTarget(target), tags), std::back_inserter(number.disadvantages),
                               &Number::Part::label);
    }
    number.rerollsOnes = hasTrait(Trait::Luck, tags);
    number.d20AtLeast = hasTrait(Trait::Reliable, tags) ? reliableFace : 0;
    if (ability && hasTrait(Trait::ScoreFloor, tags)) {
        number.totalAtLeast = m_build.score(*ability).value;
    }
    const bool ofBody = ability == Ability::Strength || ability == Ability::Dexterity;
    for (const Entry *worn : {m_build.armor, m_build.shield}) {
        if (worn != nullptr && ((ofBody && m_build.isHinderedBy(*worn)) ||
                                (worn->mechanics->noisy && targets.contains("skill.stealth"_L1)))) {
            number.disadvantages.append(worn->name);
        }
    }
    return number;
}

Parts Calculator::bestBase(const QString &target, Parts best, const QStringList &tags) const
{
    for (const auto &[modifier, ownerIndex] : m_build.modifiers.value(target)) {
        if (modifier->isBase && holds(modifier->condition, m_build.gained[ownerIndex], tags)) {
            const Gained &owner = m_build.gained[ownerIndex];
            const Parts candidate = partsOf(modifier->value, owner, owner.entry->name);
            if (best.isEmpty() || sumOf(candidate) > sumOf(best)) {
                best = candidate;
            }
        }
    }
    return best;
}

FormulaInputs Calculator::inputsFor(const Gained &owner) const
{
    FormulaInputs inputs = m_inputs;
    inputs.level = owner.level;
    return inputs;
}

} // namespace gamenight::character
