#include "character/store/benefit.h"

#include "character/model/homebrew.h"
#include "character/model/schema/mechanics.h"
#include "common/model/strings.h"

#include <QCollator>
#include <QJsonArray>

// What each kind of Benefit can apply to.
namespace gamenight::character {

namespace {

QList<Benefit::Target> sortedTargets(QList<Benefit::Target> targets)
{
    const QCollator collator;
    std::ranges::sort(targets, collator, &Benefit::Target::name);
    return targets;
}

QList<Benefit::Target> entryTargets(const QList<const Entry *> &entries, const QString &prefix = {})
{
    QList<Benefit::Target> targets;
    for (const Entry *entry : entries) {
        targets.append({prefix + entry->id, entry->name});
    }
    return sortedTargets(targets);
}

} // namespace

QList<Benefit::Target> Benefit::targets(Kind kind, const Rules &rules)
{
    QList<Target> found;
    switch (kind) {
    case Kind::Bonus:
    case Kind::Base:
        for (const BonusTarget &each : bonusTargets()) {
            found.append({each.id, each.name});
        }
        return found;
    case Kind::Armor:
        return {{lightArmorTerm, tr("Plus Dexterity")},
                {mediumArmorTerm, tr("Plus Dexterity, at most 2")},
                {{}, tr("Without Dexterity")}};
    case Kind::Proficiency:
        return proficiencies(rules);
    case Kind::Resistance:
        return entryTargets(rules.inGroup(EntryKind::Term, u"damage"_s));
    case Kind::Spell:
        for (const character::Spell *spell : rules.spells()) {
            found.append({spell->id, spell->nameText()});
        }
        return sortedTargets(found);
    case Kind::Feat:
        return entryTargets(rules.all(EntryKind::Feat));
    case Kind::Choice:
        return {{u"ability"_s, tr("Points of ability scores")},
                {u"skill"_s, tr("Skills")},
                {u"tool"_s, tr("Tools")},
                {u"language"_s, tr("Languages")}};
    case Kind::Gear:
        return QList<Target>{{coinId(Coin::Gold), tr("Gold pieces")}} + entryTargets(rules.all(EntryKind::Item));
    case Kind::Figure:
        return figures(rules);
    case Kind::Feature:
    case Kind::Other:
        break;
    }
    return found;
}

QList<Benefit::Target> Benefit::figures(const Rules &rules)
{
    // In the order of changeableFigures.
    const QStringList names{tr("%1: uses"), tr("%1: points"), tr("%1: dice"), tr("%1: challenge")};
    QList<Target> found;
    for (const Entry *owner : rules.all(EntryKind::Class)) {
        const QJsonArray written = asJsonList(owner->source.value("features"_L1));
        for (qsizetype index = 0; index < owner->mechanics->features.size(); ++index) {
            const Entry &feature = owner->mechanics->features.at(index);
            for (int which = 0; const QLatin1StringView key : changeableFigures) {
                const Target figure{feature.id + u':' + key, names.at(which++).arg(feature.name)};
                if (written.at(index).toObject().contains(key) &&
                    std::ranges::count(found, figure.id, &Target::id) == 0) {
                    found.append(figure);
                }
            }
        }
    }
    return sortedTargets(found);
}

QList<Benefit::Target> Benefit::proficiencies(const Rules &rules)
{
    QList<Target> found;
    for (const Skill &skill : allSkills()) {
        found.append({"skill."_L1 + skill.id, skill.name()});
    }
    found = sortedTargets(found);
    for (const Ability ability : allAbilities) {
        found.append({"save."_L1 + abilityId(ability), tr("Saving throw: %1").arg(abilityName(ability))});
    }
    found += {{u"armor.light"_s, tr("Light armour")},     {u"armor.medium"_s, tr("Medium armour")},
              {u"armor.heavy"_s, tr("Heavy armour")},     {u"armor.shield"_s, tr("Shields")},
              {u"weapon.simple"_s, tr("Simple weapons")}, {u"weapon.martial"_s, tr("Martial weapons")}};
    return found + entryTargets(rules.inGroup(EntryKind::Item, u"tool"_s), u"tool."_s) +
           entryTargets(rules.all(EntryKind::Language), u"language."_s);
}

} // namespace gamenight::character
