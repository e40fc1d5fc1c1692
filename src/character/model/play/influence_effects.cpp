#include "character/model/play/influence_effects.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character::influence {
namespace {

void dullDangerSense(Shaper &by)
{
    if (const FeatureLine *sense = by.now.feature("danger-sense"_L1)) {
        by.now.sheet.abilities[Ability::Dexterity].save.advantages.removeAll(sense->name);
    }
}

/// Primal Knowledge.
void useStrengthForSkills(Shaper &by)
{
    static const QStringList ids = u"acrobatics intimidation perception stealth survival"_s.split(u' ');
    for (SkillLine &skill : by.now.sheet.skills) {
        const int gain = by.now.modifier(Ability::Strength) - by.now.modifier(skill.ability);
        if (gain >= 0 && ids.contains(skill.id)) {
            by.plus(gain)(skill.bonus);
            skill.ability = Ability::Strength;
        }
    }
}

} // namespace

bool isNoSpell(const AttackLine &attack)
{
    return !attack.tags.contains("spell"_L1);
}

Shaper::AttackTest byStrength(const Situation &now)
{
    return [inMelee = now.is2014()](const AttackLine &attack) {
        return isNoSpell(attack) && attack.ability == Ability::Strength &&
               !(inMelee && attack.tags.contains("ranged"_L1));
    };
}

void mageArmor(Shaper &by)
{
    if (by.now.wearsArmor || by.now.form) {
        return;
    }
    // It takes the place of 10 + Dex, or of a better way to that figure, and keeps what a shield or a ring adds.
    constexpr int base = 13;
    Sheet &sheet = by.now.sheet;
    const int armored = base + sheet.abilities[Ability::Dexterity].modifier.value;
    by.plus(std::max(0, armored - sheet.armorBase))(sheet.armorClass);
}

void huntersMark(Shaper &by)
{
    if (by.now.is2014()) {
        by.addDamage(u"1d6"_s, {}, isNoSpell);
        return;
    }
    by.addDamage(by.now.has("foe-slayer"_L1) ? u"1d10"_s : u"1d6"_s, u"force"_s, {});
    if (by.now.has("precise-hunter"_L1)) {
        by.attacks(by.advantage());
    }
}

void resistWeapons(Shaper &by)
{
    by.resist({u"bludgeoning"_s, u"piercing"_s, u"slashing"_s});
}

void rage(Shaper &by)
{
    by.now.cannotCast = by.name;
    if (by.now.wearsHeavyArmor) {
        return;
    }
    for (AttackLine &attack : by.now.sheet.attacks) {
        by.plus(byStrength(by.now)(attack) ? by.amount : 0)(attack.damageBonus);
    }
    if (by.now.has("primal-knowledge"_L1)) {
        useStrengthForSkills(by);
    }
    by.checks(by.advantage(), Ability::Strength);
    by.saves(by.advantage(), Ability::Strength);
    resistWeapons(by);
}

void innateSorcery(Shaper &by)
{
    Sheet &sheet = by.now.sheet;
    const QString sorcerer = by.now.rules.nameOf(EntryKind::Class, u"sorcerer"_s);
    for (Casting &casting : sheet.castings) {
        if (casting.source == sorcerer) {
            by.plus(1)(casting.saveDc);
            by.advantage()(casting.attackBonus);
        }
    }
    for (const SpellLine &line : std::as_const(sheet.spells)) {
        for (AttackLine &attack : sheet.attacks) {
            if (attack.id.section(u'.', 0, 1) == QString("spell."_L1 + line.spell.id) &&
                sheet.castings.value(line.casting).source == sorcerer) {
                (attack.save ? by.plus(1) : by.advantage())(attack.bonus);
            }
        }
    }
}

void unseen(Shaper &by)
{
    by.attacks(by.advantage());
    if (!by.now.is2014()) {
        by.advantage()(by.now.sheet.initiative);
    }
}

void halt(Shaper &by)
{
    by.set(by.now.sheet.speed, 0);
}

void hinderAttacks(Shaper &by)
{
    by.attacks(by.disadvantage());
}

void sicken(Shaper &by)
{
    hinderAttacks(by);
    by.checks(by.disadvantage());
}

void blind(Shaper &by)
{
    hinderAttacks(by);
    if (by.now.is2014()) {
        dullDangerSense(by);
    }
}

void incapacitate(Shaper &by)
{
    dullDangerSense(by);
    by.now.cannotAct = by.name;
    if (!by.now.is2014()) {
        by.disadvantage()(by.now.sheet.initiative);
    }
}

void stun(Shaper &by)
{
    incapacitate(by);
    by.now.failsBodySaves = by.name;
    if (by.now.is2014()) {
        halt(by);
    }
}

void immobilise(Shaper &by)
{
    stun(by);
    halt(by);
}

void haste(Shaper &by)
{
    by.plus(2)(by.now.sheet.armorClass);
    by.plus(by.now.sheet.speed.value)(by.now.sheet.speed);
    by.saves(by.advantage(), Ability::Dexterity);
}

void silence(Shaper &by)
{
    for (SkillLine &skill : by.now.sheet.skills) {
        by.plus(skill.id == "stealth"_L1 ? 10 : 0)(skill.bonus);
    }
}

void sacredWeapon(Shaper &by)
{
    by.attacks(by.plus(by.amount), [&](const AttackLine &attack) {
        return attack.tags.contains("weapon"_L1) && (by.now.is2014() || attack.tags.contains("melee"_L1));
    });
}

void largeForm(Shaper &by)
{
    by.plus(10)(by.now.sheet.speed);
    by.checks(by.advantage(), Ability::Strength);
}

void emptyBody(Shaper &by)
{
    by.resistAllBut({u"force"_s});
    unseen(by);
}

void resistAsAncestor(Shaper &by)
{
    static const QHash<QString, QString> types = {
        {u"black"_s, u"acid"_s},  {u"copper"_s, u"acid"_s}, {u"blue"_s, u"lightning"_s}, {u"bronze"_s, u"lightning"_s},
        {u"brass"_s, u"fire"_s},  {u"gold"_s, u"fire"_s},   {u"red"_s, u"fire"_s},       {u"green"_s, u"poison"_s},
        {u"silver"_s, u"cold"_s}, {u"white"_s, u"cold"_s}};
    if (const QString type = types.value(by.now.picked("-ancestor"_L1)); !type.isEmpty()) {
        by.resist({type});
    }
}

void helpAttacks(Shaper &by)
{
    by.attacks(by.advantage());
}

void steadyAim(Shaper &by)
{
    helpAttacks(by);
    halt(by);
}

void inspire(Shaper &by)
{
    helpAttacks(by);
    by.checks(by.advantage());
    by.saves(by.advantage());
}

void brutalStrike(Shaper &by)
{
    const FeatureLine *feature = by.now.feature("brutal-strike"_L1);
    for (AttackLine &attack : by.now.sheet.attacks) {
        if (by.now.isOn("reckless-attack"_L1) && byStrength(by.now)(attack) && attack.bonus.disadvantages.isEmpty()) {
            attack.bonus.advantages.clear();
            attack.extraDamage.append({feature->dice, attack.damageTypeId});
            attack.tags.append(feature->id);
        }
    }
}

} // namespace gamenight::character::influence
