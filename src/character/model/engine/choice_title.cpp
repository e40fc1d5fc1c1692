#include "character/model/engine/choice_title.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

struct ChoiceTitles
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::ChoiceTitles)
};

QString spellChoiceTitle(const SpellFilter &filter)
{
    if (filter.highest == 0) {
        return ChoiceTitles::tr("Cantrips");
    }
    if (filter.status == SpellStatus::InBook) {
        return ChoiceTitles::tr("Spellbook");
    }
    if (filter.status == SpellStatus::Prepared) {
        return ChoiceTitles::tr("Prepared spells");
    }
    return filter.highest == filter.lowest ? ChoiceTitles::tr("Level %1 spells").arg(filter.lowest)
                                           : ChoiceTitles::tr("Spells");
}

QString proficiencyChoiceTitle(const QStringList &from)
{
    const auto skills = std::ranges::count_if(from, [](const QString &id) { return id.startsWith("skill"_L1); });
    if (skills == from.size()) {
        return ChoiceTitles::tr("Skills");
    }
    if (skills == 0 && std::ranges::any_of(from, [](const QString &id) { return id.startsWith("language"_L1); })) {
        return ChoiceTitles::tr("Tools or languages");
    }
    return skills == 0 ? ChoiceTitles::tr("Tools") : ChoiceTitles::tr("Skills or tools");
}

} // namespace

QString choiceTitle(const ChoiceRule &rule)
{
    switch (rule.kind) {
    case ChoiceKind::Scores:
        return ChoiceTitles::tr("Points to spend");
    case ChoiceKind::Class:
        return ChoiceTitles::tr("Class");
    case ChoiceKind::Species:
        return ChoiceTitles::tr("Species");
    case ChoiceKind::Background:
        return ChoiceTitles::tr("Background");
    case ChoiceKind::Subclass:
        return ChoiceTitles::tr("Subclass");
    case ChoiceKind::Ability:
        return ChoiceTitles::tr("Ability increases");
    case ChoiceKind::CastingAbility:
        return ChoiceTitles::tr("Spellcasting ability");
    case ChoiceKind::Feat:
        return ChoiceTitles::tr("Feats");
    case ChoiceKind::Proficiency:
        return proficiencyChoiceTitle(rule.from);
    case ChoiceKind::Language:
        return ChoiceTitles::tr("Languages");
    case ChoiceKind::Expertise:
        return ChoiceTitles::tr("Expertise");
    case ChoiceKind::Equipment:
        return ChoiceTitles::tr("Starting gear");
    case ChoiceKind::Item:
        return ChoiceTitles::tr("Item of your choice");
    case ChoiceKind::Mastery:
        return ChoiceTitles::tr("Weapon Mastery");
    case ChoiceKind::Spell:
        return spellChoiceTitle(rule.spells);
    case ChoiceKind::Attack:
        return ChoiceTitles::tr("Attacks");
    case ChoiceKind::Weapon:
        return ChoiceTitles::tr("Weapon");
    case ChoiceKind::Beast:
        return rule.from.isEmpty() ? ChoiceTitles::tr("Beast forms") : ChoiceTitles::tr("Familiar");
    case ChoiceKind::Option:
        break;
    }
    return ChoiceTitles::tr("Options");
}

} // namespace gamenight::character
