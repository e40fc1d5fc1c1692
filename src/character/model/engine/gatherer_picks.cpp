#include "character/model/engine/gatherer.h"

#include "common/model/strings.h"

namespace gamenight::character {

void Gatherer::gainPicks(const Question &question, const QStringList &picks)
{
    for (qsizetype index = 0; index < picks.size(); ++index) {
        const QString &pick = picks[index];
        const qsizetype repeats = picks.first(index).count(pick);
        gainPick(question, pick,
                 question.key + u'/' + pick + (repeats > 0 ? u'#' + QString::number(repeats + 1) : QString()));
    }
}

void Gatherer::gainPick(const Question &question, const QString &pick, const QString &key)
{
    const ChoiceRule &rule = question.rule;
    switch (rule.kind) {
    case ChoiceKind::Subclass:
        return gainEntry(EntryKind::Subclass, pick, question.owner, "subclasses/"_L1 + pick, question.place);
    case ChoiceKind::Option:
        return gainEntry(EntryKind::Option, pick, question.owner, key, question.place);
    case ChoiceKind::Feat:
        return gainEntry(EntryKind::Feat, pick, question.owner, key, question.place);
    case ChoiceKind::Attack:
        return gainEntry(EntryKind::Attack, pick, question.owner, key, question.place);
    case ChoiceKind::Ability:
        return addIncrease(abilityFromId(pick).value_or(Ability::Strength), 1, rule.cap, question.owner);
    case ChoiceKind::CastingAbility:
        m_build.casters[m_build.gained[question.owner].caster].ability = abilityFromId(pick);
        return;
    case ChoiceKind::Proficiency:
    case ChoiceKind::Language:
        return appendOnce(m_build.proficiencies, pick);
    case ChoiceKind::Expertise:
        return appendOnce(m_build.expertise, pick);
    case ChoiceKind::Mastery:
        return appendOnce(m_build.masteries, pick);
    case ChoiceKind::Weapon:
        return m_build.boundWeapons.append({pick, question.owner});
    case ChoiceKind::Equipment:
        for (qsizetype index = 0; index < rule.bundles.size(); ++index) {
            if (bundleId(index) == pick) {
                gainGear(rule.bundles[index], question.owner, key, question.place);
            }
        }
        return;
    case ChoiceKind::Item:
        m_build.inventory.add({.id = pick});
        return;
    case ChoiceKind::Beast:
        return appendOnce(m_build.beasts, pick);
    case ChoiceKind::Spell:
        return gainSpell(pick, rule.spells.status, rule.spells.free, question.owner);
    default:
        return;
    }
}

} // namespace gamenight::character
