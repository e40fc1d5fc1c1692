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

int gainFrom(int amount, int cap, int score)
{
    return std::clamp(amount, Scores::lowest - score, std::max(cap - score, 0));
}

} // namespace

bool Place::operator<(const Place &other) const
{
    return std::tie(section, classIndex, level, anchor) <
           std::tie(other.section, other.classIndex, other.level, other.anchor);
}

Build::Build(const Character &builtCharacter, const Rules &builtRules)
    : character(builtCharacter)
    , rules(builtRules)
{
}

int Build::characterLevelAt(const Place &place) const
{
    if (place.section != Section::Class) {
        return place.level;
    }
    const QString &id = classes.at(place.classIndex).entry->id;
    int inClass = 0;
    int reached = 0;
    for (const QString &taken : character.levels()) {
        ++reached;
        if (taken == id && ++inClass == place.level) {
            break;
        }
    }
    return reached;
}

int Build::scoreAt(Ability ability, int level) const
{
    int total = character.scores().value(ability);
    for (const Increase &increase : increases) {
        if (increase.ability == ability && increase.level <= level) {
            total += gainFrom(increase.amount, increase.cap, total);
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
            parts.append({increase.label, gainFrom(increase.amount, increase.cap, total)});
            total += parts.last().value;
        }
    }
    const QList<InForce<Modifier>> later = modifiers.value(abilityId(ability));
    for (const auto &[base, owner] : later) {
        const int floor = std::min(base->value.value({.modifiers = {}, .level = gained[owner].level}), Scores::highest);
        if (base->isBase && floor > total) {
            parts.append({gained[owner].entry->name, floor - total});
            total = floor;
        }
    }
    // A bonus that needs another item comes on top of what that item gives.
    const auto allHad = [this](const QStringList &tags) {
        return std::ranges::all_of(tags, [this](const QString &tag) { return has(tag); });
    };
    for (const auto &[bonus, owner] : later) {
        if (!bonus->isBase && std::ranges::any_of(bonus->condition.alternatives, allHad)) {
            const int amount = bonus->value.value({.modifiers = {}, .level = gained[owner].level});
            parts.append({gained[owner].entry->name, gainFrom(amount, bonus->cap, total)});
            total += parts.last().value;
        }
    }
    return number({NumberKey::Kind::Score, ability}, parts);
}

Number Build::modifier(Ability ability) const
{
    const int value = score(ability).value;
    return number({NumberKey::Kind::Modifier, ability},
                  {{BuildWords::tr("(%1 − 10) ÷ 2, rounded down").arg(value), abilityModifier(value)}});
}

Number Build::proficiencyBonus() const
{
    constexpr int firstBonus = 2;
    constexpr int levelsPerStep = 4;
    const int level = character.level();
    Parts parts{{BuildWords::tr("Level %1").arg(level), firstBonus + (level - 1) / levelsPerStep}};
    for (const auto &[bonus, owner] : modifiers.value(u"proficiency"_s)) {
        if (!bonus->isBase) {
            parts.append(
                {gained[owner].entry->name, bonus->value.value({.modifiers = {}, .level = gained[owner].level})});
        }
    }
    return number(NumberKey(NumberKey::Kind::Proficiency), parts);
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

Number Build::number(const NumberKey &key, const Parts &parts) const
{
    Number result{.key = key, .overridden = character.overrides().contains(key), .parts = parts};
    result.value = character.overrides().value(key, result.computed());
    return result;
}

Number Build::attunementLimit() const
{
    constexpr int usualLimit = 3;
    Parts parts{{BuildWords::tr("Base"), usualLimit}};
    for (const auto &[modifier, owner] : modifiers.value(u"attunement"_s)) {
        const int value = valueOf(modifier->value, gained[owner].level);
        parts.append({gained[owner].entry->name, modifier->isBase ? std::max(value - sumOf(parts), 0) : value});
    }
    return number(NumberKey(NumberKey::Kind::Attunement), parts);
}

bool Build::has(QStringView tag) const
{
    if (!tag.startsWith(hasPrefix)) {
        return false;
    }
    const QString word = tag.sliced(hasPrefix.size()).toString();
    return std::ranges::any_of(gained, [&word](const Gained &each) { return belongsTo(*each.entry, word); });
}

bool Build::hasTrait(Trait trait) const
{
    return modifiers.contains(traitTarget(trait));
}

QStringList Build::unmetToMix(const Entry &mixed) const
{
    const std::optional<Multiclass> &terms = mixed.mechanics->multiclass;
    QString wanted;
    for (const QList<Ability> &together : terms ? terms->scores : QList<QList<Ability>>()) {
        QString names;
        bool met = true;
        for (const Ability ability : together) {
            // An item does not count, but the player's own word for the score does.
            const NumberKey key(NumberKey::Kind::Score, ability);
            met = met && character.overrides().value(key, scoreAt(ability, maxLevel)) >= scoreToMix;
            const QString name = abilityName(ability) + u' ' + QString::number(scoreToMix);
            names = names.isEmpty() ? name : BuildWords::tr("%1 and %2").arg(names, name);
        }
        if (met) {
            return {};
        }
        wanted = wanted.isEmpty() ? names : BuildWords::tr("%1 or %2").arg(wanted, names);
    }
    if (wanted.isEmpty()) {
        return {};
    }
    //: %1 is a class, and %2 a score such as "Charisma 13".
    return {BuildWords::tr("%1 needs %2 to mix with another class.").arg(mixed.name, wanted)};
}

const Entry *Build::subclassOf(const Entry &taken) const
{
    const auto found = std::ranges::find_if(gained, [&](const Gained &each) {
        return each.entry->kind == EntryKind::Subclass && each.place.section == Section::Class &&
               classes.at(each.place.classIndex).entry == &taken;
    });
    return found == gained.end() ? nullptr : found->entry;
}

const Entry *Build::first(EntryKind kind) const
{
    const auto found = std::ranges::find_if(gained, [kind](const Gained &each) { return each.entry->kind == kind; });
    return found == gained.end() ? nullptr : found->entry;
}

bool Build::isTrainedFor(const Entry &item) const
{
    if (const QString category = armorCategory(item); !category.isEmpty()) {
        return proficiencies.contains("armor."_L1 + category) || item.groups.contains("needs-no-training"_L1);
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
    return known.tags + spell.classes + spell.otherDamage +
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

ResourceKey resourceKeyOf(const Gained &gained)
{
    const Entry &entry = *gained.entry;
    if (entry.kind == EntryKind::Item) {
        return ResourceKey::item(gained.serial);
    }
    return ResourceKey::feature(entry.mechanics->sharing == Sharing::Uses ? "features/"_L1 + entry.id : entry.path);
}

int fixedHitPoints(int hitDie)
{
    return hitDie / 2 + 1;
}

bool dealsDamage(const Spell &spell)
{
    const bool countsHitPoints = spell.id == "false-life"_L1 || spell.id == "sleep"_L1 || spell.id == "color-spray"_L1;
    return !spell.dice.isEmpty() && spell.damage != "healing"_L1 && !countsHitPoints;
}

} // namespace gamenight::character
