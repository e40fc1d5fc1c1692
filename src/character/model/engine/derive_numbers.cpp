#include "character/model/engine/calculator.h"

#include "character/model/schema/targets.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class NumberDeriver
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::NumberDeriver)

public:
    NumberDeriver(const Calculator &calculator, Sheet &sheet)
        : m_calculator(calculator)
        , m_build(calculator.build())
        , m_sheet(sheet)
    {
    }

    void run()
    {
        m_sheet.proficiencyBonus = m_build.proficiencyBonus();
        for (const Ability ability : allAbilities) {
            m_sheet.abilities[ability] = abilityLine(ability);
        }
        for (const Skill &skill : allSkills()) {
            m_sheet.skills.append(skillLine(skill));
        }
        m_sheet.hitPoints = atLeast(u"hp"_s, hitPointParts());
        m_sheet.armorClass = armorClass();
        m_sheet.initiative = initiative();
        m_sheet.speed = m_calculator.speed();
        m_sheet.passivePerception =
            atLeast(u"passive-perception"_s,
                    {{tr("Base"), plainTarget},
                     {m_sheet.skill(u"perception"_s)->name, m_sheet.skill(u"perception"_s)->bonus.value}});
        m_sheet.attacksPerAction = atLeast(u"attacks"_s, {{tr("Base"), 1}});
        m_sheet.carryingCapacity = carryingCapacity();
        for (const BonusTarget &target : sensesAndSpeedTargets()) {
            if (const Number number = atLeast(target.id, {}); number.value > 0 || number.overridden) {
                m_sheet.sensesAndSpeeds.append({target.name, number});
            }
        }
    }

private:
    /// What armour class and passive scores start from.
    static constexpr int plainTarget = 10;

    [[nodiscard]] Number atLeast(const QString &target, const Parts &usual) const
    {
        return m_build.number(target, m_calculator.atLeast(target, usual));
    }

    [[nodiscard]] Number roll(const QString &key, const Parts &parts, Ability ability) const
    {
        return m_calculator.asRoll(m_build.number(key, parts), ability);
    }

    static QStringList checkTags(Ability ability, bool trained)
    {
        return trained ? QStringList{abilityId(ability)} : QStringList{abilityId(ability), u"untrained"_s};
    }

    [[nodiscard]] AbilityLine abilityLine(Ability ability) const
    {
        const QString id = abilityId(ability);
        const QString saveId = "save."_L1 + id;
        const bool proficient = m_build.proficiencies.contains(saveId);
        const QStringList tags = checkTags(ability, proficient);
        const Parts modifier{m_calculator.modifierPart(ability)};
        Parts save = modifier;
        if (proficient) {
            save.append(m_calculator.proficiencyPart());
        }
        const Parts check = m_calculator.atLeast(u"checks"_s, modifier, checkTags(ability, false));
        save = m_calculator.atLeast(saveId, save, tags) + m_calculator.bonuses(u"saves"_s, tags);
        return {.score = m_build.score(ability),
                .modifier = m_build.modifier(ability),
                .check = roll("check."_L1 + id, check, ability),
                .save = roll(saveId, save, ability),
                .saveProficient = proficient};
    }

    [[nodiscard]] Parts checkBonuses(const QStringList &tags) const
    {
        return m_calculator.bonuses(u"checks"_s, tags) + m_calculator.bonuses(u"skills"_s, tags);
    }

    [[nodiscard]] SkillLine skillLine(const Skill &skill) const
    {
        const QString id = "skill."_L1 + skill.id;
        const bool proficient = m_build.proficiencies.contains(id);
        const QStringList tags = checkTags(skill.ability, proficient);
        const Parts bonuses = checkBonuses(tags);
        Parts parts{m_calculator.modifierPart(skill.ability)};
        Training training = Training::None;
        if (proficient) {
            training = m_build.expertise.contains(id) ? Training::Expert : Training::Proficient;
            parts.append(m_calculator.proficiencyPart());
        } else if (sumOf(bonuses) > sumOf(checkBonuses(checkTags(skill.ability, true)))) {
            training = Training::Half;
        }
        if (training == Training::Expert) {
            parts.append({tr("Expertise"), m_calculator.proficiencyPart().value});
        }
        return {skill.id, skill.name(), skill.ability, training,
                roll(id, m_calculator.atLeast(id, parts, tags) + bonuses, skill.ability)};
    }

    [[nodiscard]] Parts hitPointParts() const
    {
        const Number::Part constitution = m_calculator.modifierPart(Ability::Constitution);
        if (m_sheet.hitDie == 0) {
            return {{tr("No class"), Character::classlessHitPoints}, constitution};
        }
        const int die = m_sheet.hitDie;
        const int fixedValue = die / 2 + 1;
        const ClassLevels &taken = m_build.character.classes().first();
        Parts parts{{tr("Level 1, a full d%1").arg(die), die}};
        int fixedLevels = 0;
        int shortfall = std::max(1 - die - constitution.value, 0);
        for (int level = 2; level <= taken.level; ++level) {
            const int roll = taken.hitPointRolls.value(level);
            const bool rolled = roll >= 1 && roll <= die;
            if (rolled) {
                parts.append({tr("Level %1, rolled").arg(level), roll});
            }
            fixedLevels += rolled ? 0 : 1;
            shortfall += std::max(1 - (rolled ? roll : fixedValue) - constitution.value, 0);
        }
        if (fixedLevels > 0) {
            parts.append({tr("%n level(s) at the fixed value of %1", nullptr, fixedLevels).arg(fixedValue),
                          fixedLevels * fixedValue});
        }
        parts.append({tr("Constitution, for %n level(s)", nullptr, taken.level), constitution.value * taken.level});
        if (shortfall > 0) {
            parts.append({tr("A level gives at least 1"), shortfall});
        }
        return parts;
    }

    // Worn armour sets the base even where bare skin would be better; the other formulas only ever improve on it.
    [[nodiscard]] Number armorClass() const
    {
        const Parts bare{{tr("Base"), plainTarget}, m_calculator.modifierPart(Ability::Dexterity)};
        const QString key = u"ac"_s;
        return m_build.armor != nullptr ? m_build.number(key, m_calculator.total(key, bare)) : atLeast(key, bare);
    }

    [[nodiscard]] Number initiative() const
    {
        const QString key = u"initiative"_s;
        const Parts parts = m_calculator.atLeast(key, {m_calculator.modifierPart(Ability::Dexterity)}) +
                            m_calculator.bonuses(u"checks"_s, checkTags(Ability::Dexterity, false));
        return roll(key, parts, Ability::Dexterity);
    }

    [[nodiscard]] Number carryingCapacity() const
    {
        constexpr int poundsPerPoint = 15;
        const int strength = m_sheet.abilities[Ability::Strength].score.value;
        Parts parts = m_calculator.atLeast(u"carrying"_s, {{abilityName(Ability::Strength), poundsPerPoint}});
        for (Number::Part &part : parts) {
            part.value *= strength;
        }
        return m_build.number(u"carrying"_s, parts);
    }

    const Calculator &m_calculator;
    const Build &m_build;
    Sheet &m_sheet;
};

} // namespace

void deriveNumbers(const Calculator &calculator, Sheet &sheet)
{
    NumberDeriver(calculator, sheet).run();
}

} // namespace gamenight::character
