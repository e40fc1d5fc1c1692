#include "character/model/play/influence_table.h"

#include "common/model/strings.h"

#include <array>

namespace gamenight::character {
namespace influence {
namespace {

bool isNoSpell(const AttackLine &attack)
{
    return !attack.tags.contains("spell"_L1);
}

/// By the 2014 rules, in melee only.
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
    } else {
        by.addDamage(by.now.feature("foe-slayer"_L1) != nullptr ? u"1d10"_s : u"1d6"_s, u"force"_s, {});
    }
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
    by.checks(by.advantage(), Ability::Strength);
    by.saves(by.advantage(), Ability::Strength);
    by.resist({u"bludgeoning"_s, u"piercing"_s, u"slashing"_s});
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

void incapacitate(Shaper &by)
{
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

constexpr auto table = std::to_array<InfluenceRule>({
    {"mage-armor", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "without armour, AC 13 + Dex"), mageArmor},
    {"barkskin", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "a least AC, whatever you wear"),
     [](Shaper &by) {
         by.set(by.now.sheet.armorClass, std::max(by.now.sheet.armorClass.value, by.now.is2014() ? 16 : 17));
     }},
    {"shield", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "+5 AC until your next turn"),
     [](Shaper &by) { by.plus(5)(by.now.sheet.armorClass); }},
    {"shield-of-faith", InfluenceKind::SharedSpell, nullptr, QT_TRANSLATE_NOOP("Play", "+2 AC"),
     [](Shaper &by) { by.plus(2)(by.now.sheet.armorClass); }},
    {"bless", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "+1d4 to attacks and saves"),
     [](Shaper &by) { by.now.blessing = by.name; }},
    {"hex", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "+1d6 necrotic damage on each hit against its target"),
     [](Shaper &by) { by.addDamage(u"1d6"_s, u"necrotic"_s, {}); }},
    {"hunters-mark", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "extra damage on each hit against its target"), huntersMark},
    {"divine-favor", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("Play", "+1d4 radiant damage with weapons"),
     [](Shaper &by) { by.addDamage(u"1d4"_s, u"radiant"_s, isNoSpell); }},
    {"rage", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "+%1 Strength damage, advantage on Strength checks and saves, "
                                                     "resistance to bludgeoning, piercing and slashing, no spells"),
     rage},
    {"reckless-attack", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play",
                       "advantage on Strength attacks, and on attacks against you, until your next turn"),
     [](Shaper &by) { by.attacks(by.advantage(), byStrength(by.now)); }},
    {"innate-sorcery", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "+1 to the DC of sorcerer spells, and advantage on their attacks"),
     innateSorcery},
    {"sacred-weapon", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "+%1 to hit with the weapon"),
     [](Shaper &by) {
         by.attacks(by.plus(by.amount), [&](const AttackLine &attack) {
             return attack.tags.contains("weapon"_L1) && (by.now.is2014() || attack.tags.contains("melee"_L1));
         });
     }},
    {"large-form", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "faster, with advantage on Strength checks"),
     [](Shaper &by) {
         by.plus(10)(by.now.sheet.speed);
         by.checks(by.advantage(), Ability::Strength);
     }},
    {"superior-defense", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "resistance to all damage but force"),
     [](Shaper &by) { by.resistAllBut(u"force"_s); }},
    {"empty-body", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "invisible, with resistance to all damage but force"),
     [](Shaper &by) {
         by.resistAllBut(u"force"_s);
         unseen(by);
     }},
    {"natures-veil", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "invisible until your next turn ends"), unseen},
    {"haste", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("Play",
                       "+2 AC, twice the speed, advantage on Dexterity saves, one more action"),
     [](Shaper &by) {
         by.plus(2)(by.now.sheet.armorClass);
         by.plus(by.now.sheet.speed.value)(by.now.sheet.speed);
         by.saves(by.advantage(), Ability::Dexterity);
     }},
    {"draconic-flight", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "you fly as fast as you walk"),
     [](Shaper &by) { by.fly(by.now.sheet.speed.value); }},
    {"steady-aim", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("Play", "advantage on your next attack, and no moving this turn"),
     [](Shaper &by) {
         by.attacks(by.advantage());
         halt(by);
     }},
    {"blinded", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Blinded"),
     QT_TRANSLATE_NOOP("Play", "disadvantage on attacks; checks that need sight fail"),
     hinderAttacks},
    {"charmed", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Charmed"),
     QT_TRANSLATE_NOOP("Play", "you cannot harm the charmer"), [](Shaper &) {}},
    {"deafened", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Deafened"),
     QT_TRANSLATE_NOOP("Play", "checks that need hearing fail"), [](Shaper &) {}},
    {"frightened", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Frightened"),
     QT_TRANSLATE_NOOP("Play", "disadvantage on checks and attacks while you see the cause"),
     sicken},
    {"grappled", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Grappled"),
     QT_TRANSLATE_NOOP("Play", "speed 0"), halt},
    {"incapacitated", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Incapacitated"),
     QT_TRANSLATE_NOOP("Play", "no actions or reactions, and no concentration"), incapacitate},
    {"invisible", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Invisible"),
     QT_TRANSLATE_NOOP("Play", "advantage on attacks; attacks against you have disadvantage"),
     unseen},
    {"paralyzed", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Paralysed"),
     QT_TRANSLATE_NOOP("Play", "no actions, speed 0, and Strength and Dexterity saves fail"),
     immobilise},
    {"petrified", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Petrified"),
     QT_TRANSLATE_NOOP("Play",
                       "no actions, speed 0, Strength and Dexterity saves fail, resistance to all damage"),
     [](Shaper &by) {
         immobilise(by);
         by.resistAllBut();
     }},
    {"poisoned", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Poisoned"),
     QT_TRANSLATE_NOOP("Play", "disadvantage on checks and attacks"), sicken},
    {"prone", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Prone"),
     QT_TRANSLATE_NOOP("Play", "disadvantage on attacks; standing up takes half your speed"),
     hinderAttacks},
    {"restrained", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Restrained"),
     QT_TRANSLATE_NOOP("Play", "speed 0, and disadvantage on attacks and Dexterity saves"),
     [](Shaper &by) {
         halt(by);
         hinderAttacks(by);
         by.saves(by.disadvantage(), Ability::Dexterity);
     }},
    {"stunned", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Stunned"),
     QT_TRANSLATE_NOOP("Play", "no actions, and Strength and Dexterity saves fail"), stun},
    {"unconscious", InfluenceKind::Condition, QT_TRANSLATE_NOOP("Play", "Unconscious"),
     QT_TRANSLATE_NOOP("Play", "no actions, speed 0, and Strength and Dexterity saves fail"),
     immobilise},
});

} // namespace
} // namespace influence

std::span<const InfluenceRule> influenceRules()
{
    return influence::table;
}

} // namespace gamenight::character
