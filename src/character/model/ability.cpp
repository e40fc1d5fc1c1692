#include "character/model/ability.h"

#include "common/model/strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace gamenight::character {

namespace {

struct AbilityWords
{
    QString id;
    const char *name;
    const char *shortName;
};

const AbilityWords &wordsOf(Ability ability)
{
    static const PerAbility<AbilityWords> words{{{
        {u"strength"_s, QT_TRANSLATE_NOOP("Ability", "Strength"), QT_TRANSLATE_NOOP("Ability", "Str")},
        {u"dexterity"_s, QT_TRANSLATE_NOOP("Ability", "Dexterity"), QT_TRANSLATE_NOOP("Ability", "Dex")},
        {u"constitution"_s, QT_TRANSLATE_NOOP("Ability", "Constitution"), QT_TRANSLATE_NOOP("Ability", "Con")},
        {u"intelligence"_s, QT_TRANSLATE_NOOP("Ability", "Intelligence"), QT_TRANSLATE_NOOP("Ability", "Int")},
        {u"wisdom"_s, QT_TRANSLATE_NOOP("Ability", "Wisdom"), QT_TRANSLATE_NOOP("Ability", "Wis")},
        {u"charisma"_s, QT_TRANSLATE_NOOP("Ability", "Charisma"), QT_TRANSLATE_NOOP("Ability", "Cha")},
    }}};
    return words[ability];
}

} // namespace

QString abilityId(Ability ability)
{
    return wordsOf(ability).id;
}

std::optional<Ability> abilityFromId(QStringView id)
{
    for (const Ability ability : allAbilities) {
        if (wordsOf(ability).id == id) {
            return ability;
        }
    }
    return std::nullopt;
}

QString abilityName(Ability ability)
{
    return QCoreApplication::translate("Ability", wordsOf(ability).name);
}

QString abilityShortName(Ability ability)
{
    return QCoreApplication::translate("Ability", wordsOf(ability).shortName);
}

int abilityModifier(int score)
{
    constexpr int average = 10;
    const int above = score - average;
    // Division in C++ rounds towards zero.
    return (above < 0 ? above - 1 : above) / 2;
}

QString signedText(int value)
{
    return value < 0 ? QString::number(value) : u'+' + QString::number(value);
}

QString Skill::name() const
{
    return QCoreApplication::translate("Skill", englishName);
}

const std::array<Skill, skillCount> &allSkills()
{
    static const std::array<Skill, skillCount> skills{{
        {u"acrobatics"_s, Ability::Dexterity, QT_TRANSLATE_NOOP("Skill", "Acrobatics")},
        {u"animal-handling"_s, Ability::Wisdom, QT_TRANSLATE_NOOP("Skill", "Animal Handling")},
        {u"arcana"_s, Ability::Intelligence, QT_TRANSLATE_NOOP("Skill", "Arcana")},
        {u"athletics"_s, Ability::Strength, QT_TRANSLATE_NOOP("Skill", "Athletics")},
        {u"deception"_s, Ability::Charisma, QT_TRANSLATE_NOOP("Skill", "Deception")},
        {u"history"_s, Ability::Intelligence, QT_TRANSLATE_NOOP("Skill", "History")},
        {u"insight"_s, Ability::Wisdom, QT_TRANSLATE_NOOP("Skill", "Insight")},
        {u"intimidation"_s, Ability::Charisma, QT_TRANSLATE_NOOP("Skill", "Intimidation")},
        {u"investigation"_s, Ability::Intelligence, QT_TRANSLATE_NOOP("Skill", "Investigation")},
        {u"medicine"_s, Ability::Wisdom, QT_TRANSLATE_NOOP("Skill", "Medicine")},
        {u"nature"_s, Ability::Intelligence, QT_TRANSLATE_NOOP("Skill", "Nature")},
        {u"perception"_s, Ability::Wisdom, QT_TRANSLATE_NOOP("Skill", "Perception")},
        {u"performance"_s, Ability::Charisma, QT_TRANSLATE_NOOP("Skill", "Performance")},
        {u"persuasion"_s, Ability::Charisma, QT_TRANSLATE_NOOP("Skill", "Persuasion")},
        {u"religion"_s, Ability::Intelligence, QT_TRANSLATE_NOOP("Skill", "Religion")},
        {u"sleight-of-hand"_s, Ability::Dexterity, QT_TRANSLATE_NOOP("Skill", "Sleight of Hand")},
        {u"stealth"_s, Ability::Dexterity, QT_TRANSLATE_NOOP("Skill", "Stealth")},
        {u"survival"_s, Ability::Wisdom, QT_TRANSLATE_NOOP("Skill", "Survival")},
    }};
    return skills;
}

const Skill *findSkill(QStringView id)
{
    const auto &skills = allSkills();
    const auto found = std::ranges::find_if(skills, [id](const Skill &skill) { return skill.id == id; });
    return found == skills.end() ? nullptr : &*found;
}

} // namespace gamenight::character
