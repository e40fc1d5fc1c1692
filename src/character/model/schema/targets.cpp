#include "character/model/schema/targets.h"

#include "character/model/ability.h"
#include "common/model/strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace gamenight::character {

namespace {

struct TargetNames
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::TargetNames)

public:
    static QList<BonusTarget> general()
    {
        return {{u"ac"_s, tr("Armour class")},
                {u"hp"_s, tr("Hit points")},
                {u"speed"_s, tr("Speed")},
                {u"initiative"_s, tr("Initiative")},
                {u"attack"_s, tr("Attack rolls")},
                {u"damage"_s, tr("Damage rolls")},
                {u"attacks"_s, tr("Attacks per action")},
                {u"spell-attack"_s, tr("Spell attack rolls")},
                {u"spell-damage"_s, tr("Spell damage")},
                {u"healing"_s, tr("Healing of spells")},
                {u"healing-per-level"_s, tr("Healing of spells, per slot level")},
                {u"spell-range"_s, tr("Range of attack cantrips")},
                {u"spell-dc"_s, tr("Spell save DC")},
                {u"saves"_s, tr("All saving throws")},
                {u"checks"_s, tr("All ability checks")},
                {u"skills"_s, tr("All skills")},
                {u"passive-perception"_s, tr("Passive Perception")},
                {u"proficiency"_s, tr("Proficiency bonus")},
                {u"death-save"_s, tr("Death saves")},
                {u"concentration"_s, tr("Saves to keep concentrating")},
                {u"critical-range"_s, tr("Faces of the d20 that are critical")},
                {u"critical-dice"_s, tr("Extra dice on a critical hit")},
                {u"attunement"_s, tr("Items attuned at once")},
                {u"carrying"_s, tr("Carrying capacity per point of Strength")}};
    }

    static QList<BonusTarget> sensesAndSpeeds()
    {
        return {{u"darkvision"_s, tr("Darkvision")}, {u"blindsight"_s, tr("Blindsight")},
                {u"truesight"_s, tr("Truesight")},   {u"climb-speed"_s, tr("Climb speed")},
                {u"fly-speed"_s, tr("Fly speed")},   {u"swim-speed"_s, tr("Swim speed")}};
    }

    static QString save(Ability ability) { return tr("Saving throw: %1").arg(abilityName(ability)); }
};

} // namespace

QList<BonusTarget> bonusTargets()
{
    QList<BonusTarget> targets;
    for (const Ability ability : allAbilities) {
        targets.append({abilityId(ability), abilityName(ability)});
    }
    targets += TargetNames::general() + TargetNames::sensesAndSpeeds();
    for (const Ability ability : allAbilities) {
        targets.append({"save."_L1 + abilityId(ability), TargetNames::save(ability)});
    }
    for (const Skill &skill : allSkills()) {
        targets.append({"skill."_L1 + skill.id, skill.name()});
    }
    return targets;
}

bool isBonusTarget(const QString &id)
{
    static const QList<BonusTarget> targets = bonusTargets();
    return std::ranges::any_of(targets, [&id](const BonusTarget &target) { return target.id == id; });
}

QString advantageTarget(const QString &id)
{
    return "advantage."_L1 + id;
}

QString disadvantageTarget(const QString &id)
{
    return "disadvantage."_L1 + id;
}

const QString &traitTarget(Trait trait)
{
    // Made once: each d20 of a sheet asks for three of them.
    static const auto targets = [] {
        std::array<QString, static_cast<std::size_t>(Trait::Unburdened) + 1> all;
        std::ranges::generate(all, [index = 0]() mutable { return u"trait.%1"_s.arg(index++); });
        return all;
    }();
    return targets.at(static_cast<std::size_t>(trait));
}

QList<BonusTarget> sensesAndSpeedTargets()
{
    return TargetNames::sensesAndSpeeds();
}

} // namespace gamenight::character
