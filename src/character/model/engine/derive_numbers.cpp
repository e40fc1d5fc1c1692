#include "character/model/engine/calculator.h"

#include "character/model/schema/targets.h"
#include "common/model/strings.h"

#include <algorithm>
#include <map>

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
        m_sheet.hitPoints = atLeast(NumberKey(Kind::HitPoints), hitPointParts());
        m_sheet.armorClass = m_build.number(NumberKey(Kind::ArmorClass), m_calculator.armorClassParts());
        m_sheet.armorBase = m_sheet.armorClass.computed() - sumOf(m_calculator.bonuses(u"ac"_s));
        m_sheet.initiative = initiative();
        m_sheet.speed = m_calculator.speed();
        m_sheet.passivePerception =
            atLeast(NumberKey(Kind::PassivePerception),
                    {{tr("Base"), plainTarget},
                     {m_sheet.skill(u"perception"_s)->name, m_sheet.skill(u"perception"_s)->bonus.value}});
        m_sheet.attacksPerAction = atLeast(NumberKey(Kind::AttacksPerAction), {{tr("Base"), 1}});
        m_sheet.deathSave = deathSave();
        m_sheet.concentrationSave = concentrationSave();
        m_sheet.attunementLimit = m_build.attunementLimit();
        addHitDice();
        m_sheet.carryingCapacity = carryingCapacity();
        for (const BonusTarget &target : sensesAndSpeedTargets()) {
            if (const Number number = atLeast(NumberKey(Kind::SenseOrSpeed, target.id), {});
                number.value > 0 || number.overridden) {
                m_sheet.sensesAndSpeeds.append({target.name, number});
            }
        }
    }

private:
    using Kind = NumberKey::Kind;

    /// What passive scores start from.
    static constexpr int plainTarget = 10;

    [[nodiscard]] Number atLeast(const NumberKey &target, const Parts &usual) const
    {
        return m_build.number(target, m_calculator.atLeast(target, usual));
    }

    [[nodiscard]] Number check(const NumberKey &key, const Parts &parts, Ability ability, bool trained) const
    {
        return m_calculator.asRoll(m_build.number(key, parts), ability, {key, u"checks"_s},
                                   checkTags(ability, trained));
    }

    static QStringList rollTags(const QString &kind, Ability ability, bool trained)
    {
        const QStringList tags{kind, abilityId(ability)};
        return trained ? tags : tags + QStringList(u"untrained"_s);
    }

    static QStringList checkTags(Ability ability, bool trained) { return rollTags(u"check"_s, ability, trained); }
    static QStringList saveTags(Ability ability, bool trained) { return rollTags(u"save"_s, ability, trained); }

    [[nodiscard]] AbilityLine abilityLine(Ability ability) const
    {
        const QString id = abilityId(ability);
        const QString saveId = "save."_L1 + id;
        const bool proficient = m_build.proficiencies.contains(saveId);
        const QStringList tags = saveTags(ability, proficient);
        const Parts modifier{m_calculator.modifierPart(ability)};
        Parts save = modifier;
        if (proficient) {
            save.append(m_calculator.proficiencyPart());
        }
        const Parts plain = m_calculator.atLeast(u"checks"_s, modifier, checkTags(ability, false));
        save = m_calculator.atLeast(saveId, save, tags) + m_calculator.bonuses(u"saves"_s, tags);
        return {.score = m_build.score(ability),
                .modifier = m_build.modifier(ability),
                .check = check({Kind::Check, ability}, plain, ability, false),
                .save = m_calculator.asRoll(m_build.number({Kind::Save, ability}, save), ability, {saveId, u"saves"_s},
                                            tags),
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
                check(NumberKey(Kind::Skill, skill.id), m_calculator.atLeast(id, parts, tags) + bonuses, skill.ability,
                      proficient)};
    }

    [[nodiscard]] Parts hitPointParts() const
    {
        const Number::Part constitution = m_calculator.modifierPart(Ability::Constitution);
        if (m_sheet.hitDie == 0) {
            return {{tr("No class"), Character::classlessHitPoints}, constitution};
        }
        const Character &character = m_build.character;
        Parts parts;
        // How many levels take each fixed value.
        std::map<int, int, std::greater<>> fixedLevels;
        int levels = 0;
        int shortfall = 0;
        for (int level = 1; level <= character.level(); ++level) {
            const Entry *taken = m_build.rules.find(EntryKind::Class, character.levels().at(level - 1));
            if (taken == nullptr) {
                continue;
            }
            const int die = taken->mechanics->hitDie;
            int gained = character.hitPointRolls().value(level);
            if (levels++ == 0) {
                gained = die;
                parts.append({tr("Level 1, a full d%1").arg(die), die});
            } else if (gained >= 1 && gained <= die) {
                parts.append({tr("Level %1, rolled").arg(level), gained});
            } else {
                gained = fixedHitPoints(die);
                ++fixedLevels[gained];
            }
            shortfall += std::max(1 - gained - constitution.value, 0);
        }
        for (const auto &[value, count] : fixedLevels) {
            parts.append({tr("%n level(s) at the fixed value of %1", nullptr, count).arg(value), count * value});
        }
        parts.append({tr("Constitution, for %n level(s)", nullptr, levels), constitution.value * levels});
        if (shortfall > 0) {
            parts.append({tr("A level gives at least 1"), shortfall});
        }
        return parts;
    }

    [[nodiscard]] Number initiative() const
    {
        const NumberKey key(Kind::Initiative);
        const Parts parts = m_calculator.atLeast(key, {m_calculator.modifierPart(Ability::Dexterity)}) +
                            m_calculator.bonuses(u"checks"_s, checkTags(Ability::Dexterity, false));
        return check(key, parts, Ability::Dexterity, false);
    }

    [[nodiscard]] Number deathSave() const
    {
        const NumberKey key(Kind::DeathSave);
        const QStringList tags{u"save"_s, u"untrained"_s};
        const Parts parts = m_calculator.bonuses(key, tags) + m_calculator.bonuses(u"saves"_s, tags);
        return m_calculator.asRoll(m_build.number(key, parts), std::nullopt, {key, u"saves"_s}, tags);
    }

    [[nodiscard]] Number concentrationSave() const
    {
        const NumberKey key(Kind::Concentration);
        const AbilityLine &line = m_sheet.abilities[Ability::Constitution];
        const Parts save =
            line.save.overridden ? Parts{{abilityName(Ability::Constitution), line.save.value}} : line.save.parts;
        return m_calculator.asRoll(m_build.number(key, save + m_calculator.bonuses(key)), Ability::Constitution,
                                   {key, line.save.key, u"saves"_s},
                                   saveTags(Ability::Constitution, line.saveProficient));
    }

    void addHitDice()
    {
        std::map<int, int, std::greater<>> counts;
        for (const auto &[entry, level] : m_build.classes) {
            counts[entry->mechanics->hitDie] += level;
        }
        for (const auto &[sides, count] : counts) {
            m_sheet.resources.append(
                {.key = ResourceKey::hitDie(sides), .name = tr("Hit dice (d%1)").arg(sides), .maximum = count});
        }
    }

    [[nodiscard]] Number carryingCapacity() const
    {
        constexpr int poundsPerPoint = 15;
        const int strength = m_sheet.abilities[Ability::Strength].score.value;
        Parts parts = m_calculator.atLeast(u"carrying"_s, {{abilityName(Ability::Strength), poundsPerPoint}});
        for (Number::Part &part : parts) {
            part.value *= strength;
        }
        return m_build.number(NumberKey(Kind::Carrying), parts);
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
