#include "character/model/engine/build.h"

#include "common/model/strings.h"

#include <algorithm>
#include <tuple>

namespace gamenight::character {

namespace {

class BuildWords
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::BuildWords)

public:
    static QString startingScore(ScoreMethod method)
    {
        switch (method) {
        case ScoreMethod::Rolled:
        case ScoreMethod::RolledInOrder:
            return tr("Best three of four dice");
        case ScoreMethod::StandardArray:
            return tr("Standard array");
        case ScoreMethod::PointBuy:
            return tr("Point buy");
        case ScoreMethod::Manual:
            break;
        }
        return tr("Starting score");
    }
};

int gainFrom(const Increase &increase, int score)
{
    return std::clamp(increase.amount, Scores::lowest - score, std::max(increase.cap - score, 0));
}

} // namespace

bool Place::operator<(const Place &other) const
{
    return std::tie(section, level, anchor) < std::tie(other.section, other.level, other.anchor);
}

Build::Build(const Character &builtCharacter, const Rules &builtRules)
    : character(builtCharacter)
    , rules(builtRules)
{
}

int Build::scoreAt(Ability ability, int level) const
{
    int total = character.scores().value(ability);
    for (const Increase &increase : increases) {
        if (increase.ability == ability && increase.level <= level) {
            total += gainFrom(increase, total);
        }
    }
    return total;
}

Number Build::score(Ability ability) const
{
    int total = character.scores().value(ability);
    QList<Number::Part> parts{{BuildWords::startingScore(character.scores().method()), total}};
    for (const Increase &increase : increases) {
        if (increase.ability == ability) {
            parts.append({increase.label, gainFrom(increase, total)});
            total += parts.last().value;
        }
    }
    for (const InForce<Modifier> &base : modifiers.value(abilityId(ability))) {
        const Gained &owner = gained[base.owner];
        const int floor = std::min(base.rule->value.value({.modifiers = {}, .level = owner.level}), Scores::highest);
        if (floor > total) {
            parts.append({owner.entry->name, floor - total});
            total = floor;
        }
    }
    return number("score."_L1 + abilityId(ability), parts);
}

Number Build::modifier(Ability ability) const
{
    const int value = score(ability).value;
    return number("modifier."_L1 + abilityId(ability),
                  {{BuildWords::tr("(%1 − 10) ÷ 2, rounded down").arg(value), abilityModifier(value)}});
}

Number Build::proficiencyBonus() const
{
    constexpr int firstBonus = 2;
    constexpr int levelsPerStep = 4;
    const int level = character.level();
    return number(u"proficiency"_s,
                  {{BuildWords::tr("Level %1").arg(level), firstBonus + (level - 1) / levelsPerStep}});
}

FormulaInputs Build::inputs() const
{
    FormulaInputs result{.modifiers = {}, .proficiency = proficiencyBonus().value, .level = character.level()};
    for (const Ability ability : allAbilities) {
        result.modifiers[ability] = modifier(ability).value;
    }
    return result;
}

int Build::valueOf(const Formula &formula, int level) const
{
    FormulaInputs given = formula.readsScores() ? inputs() : FormulaInputs();
    given.level = level;
    return formula.value(given);
}

Number Build::number(const QString &key, const QList<Number::Part> &parts) const
{
    Number result{.key = key, .overridden = character.overrides().contains(key), .parts = parts};
    result.value = character.overrides().value(key, result.computed());
    return result;
}

const Entry *Build::first(EntryKind kind) const
{
    const auto found = std::ranges::find_if(gained, [kind](const Gained &each) { return each.entry->kind == kind; });
    return found == gained.end() ? nullptr : found->entry;
}

bool Build::isTrainedFor(const Entry &item) const
{
    if (const QString category = armorCategory(item); !category.isEmpty()) {
        return proficiencies.contains("armor."_L1 + category);
    }
    if (item.kind != EntryKind::Item || !item.mechanics->weapon) {
        return true;
    }
    constexpr auto prefix = "weapon."_L1;
    // A homebrew weapon of no category could otherwise be used well by nobody.
    return (!belongsTo(item, u"simple"_s) && !belongsTo(item, u"martial"_s)) ||
           std::ranges::any_of(proficiencies, [&item, prefix](const QString &id) {
               return id.startsWith(prefix) && belongsTo(item, id.mid(prefix.size()));
           });
}

bool Build::isHinderedBy(const Entry &worn) const
{
    return !isTrainedFor(worn) && first(EntryKind::Class) != nullptr;
}

QStringList Build::tagsOf(const KnownSpell &known) const
{
    const Spell &spell = *known.spell;
    return known.tags + spell.classes +
           QStringList{spell.id, spell.school, spell.damage, casters[gained[known.owner].caster].entry->id,
                       spell.level == 0 ? u"cantrip"_s : QString()};
}

const KnownSpell *Build::knownSpell(const QString &id) const
{
    const auto place = spellPlaces.constFind(id);
    return place == spellPlaces.constEnd() ? nullptr : &spells[*place];
}

QString Build::proficiencyName(const QString &id) const
{
    const qsizetype dot = id.indexOf(u'.');
    const QStringView kind = QStringView(id).first(std::max<qsizetype>(dot, 0));
    const QString name = id.mid(dot + 1);
    if (const Skill *skill = kind == "skill"_L1 ? findSkill(name) : nullptr) {
        return skill->name();
    }
    if (kind == "language"_L1) {
        return rules.nameOf(EntryKind::Language, name);
    }
    if (kind == "armor"_L1) {
        return rules.nameOf(EntryKind::Term, name == "shield"_L1 ? name : QString(name + "-armor"_L1));
    }
    return rules.nameOf(rules.find(EntryKind::Item, name) != nullptr ? EntryKind::Item : EntryKind::Term, name);
}

QStringList Build::propertyNames(const Entry &item) const
{
    QStringList names;
    for (const QString &group : item.groups) {
        if (const Entry *term = rules.find(EntryKind::Term, group);
            term != nullptr && belongsTo(*term, u"property"_s)) {
            names.append(term->name);
        }
    }
    return names;
}

bool dealsDamage(const Spell &spell)
{
    return !spell.dice.isEmpty() && spell.damage != "healing"_L1;
}

} // namespace gamenight::character
