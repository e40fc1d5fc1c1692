#include "character/model/play/influence_table.h"

#include "character/model/play/influence_effects.h"
#include "character/model/play/turns.h"
#include "common/model/strings.h"

#include <algorithm>
#include <array>

namespace gamenight::character {
namespace influence {
namespace {

using Kind = NumberKey::Kind;

constexpr int tenMinutes = 10 * turnsPerMinute;

QList<Kind> attacksAndSaves()
{
    return {Kind::Attack, Kind::SpellAttack, Kind::Save, Kind::DeathSave, Kind::Concentration};
}

void noNumber(Shaper & /*by*/) {}

/// See metamagic.h.
constexpr InfluenceRule readied(const char *id)
{
    return {id,       InfluenceKind::Feature,
            nullptr,  QT_TRANSLATE_NOOP("gamenight::character::Play", "ready for the next spell that it can alter"),
            noNumber, 1};
}

constexpr auto table = std::to_array<InfluenceRule>({
    {"mage-armor", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "without armour, AC 13 + Dex"), mageArmor},
    {"barkskin", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "a least AC, whatever you wear"),
     [](Shaper &by) {
         by.set(by.now.sheet.armorClass, std::max(by.now.sheet.armorClass.value, by.now.is2014() ? 16 : 17));
     }},
    {"shield", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+5 AC until your next turn"),
     [](Shaper &by) { by.plus(5)(by.now.sheet.armorClass); }},
    {"shield-of-faith", InfluenceKind::SharedSpell, nullptr, QT_TRANSLATE_NOOP("gamenight::character::Play", "+2 AC"),
     [](Shaper &by) { by.plus(2)(by.now.sheet.armorClass); }},
    {"bless", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+1d4 to attacks and saves"),
     [](Shaper &by) { by.addDie(u"+1d4"_s, attacksAndSaves()); }},
    {"bane", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "-1d4 to attacks and saves"),
     [](Shaper &by) { by.addDie(u"-1d4"_s, attacksAndSaves()); }},
    {"guidance", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+1d4 to a check"),
     [](Shaper &by) {
         by.addDie(u"+1d4"_s, by.now.is2014() ? QList{Kind::Check, Kind::Skill, Kind::Initiative} : QList{Kind::Skill});
     }},
    {"hex", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+1d6 necrotic damage on each hit against its target"),
     [](Shaper &by) { by.addDamage(u"1d6"_s, u"necrotic"_s, {}); }},
    {"hunters-mark", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "extra damage on each hit against its target"), huntersMark},
    {"divine-favor", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+1d4 radiant damage with weapons"),
     [](Shaper &by) { by.addDamage(u"1d4"_s, u"radiant"_s, isNoSpell); }},
    {"invisibility", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "invisible until you attack or cast a spell"), unseen},
    {"greater-invisibility", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "advantage on attacks; attacks against you have disadvantage"),
     unseen},
    {"pass-without-trace", InfluenceKind::OwnSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+10 to Stealth"), silence},
    {"stoneskin", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "resistance to bludgeoning, piercing and slashing"),
     resistWeapons},
    {"longstrider", InfluenceKind::SharedSpell, nullptr, QT_TRANSLATE_NOOP("gamenight::character::Play", "faster"),
     [](Shaper &by) { by.plus(10)(by.now.sheet.speed); }},
    {"fly", InfluenceKind::SharedSpell, nullptr, QT_TRANSLATE_NOOP("gamenight::character::Play", "you fly"),
     [](Shaper &by) { by.fly(60); }},
    {"haste", InfluenceKind::SharedSpell, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play",
                       "+2 AC, twice the speed, advantage on Dexterity saves, one more action"),
     haste},
    {"rage", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+%1 Strength damage, advantage on Strength checks and saves, "
                                                     "resistance to bludgeoning, piercing and slashing, no spells"),
     rage, tenMinutes},
    {"frenzy", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "a level of exhaustion when the rage ends"), noNumber},
    {"reckless-attack", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play",
                       "advantage on Strength attacks, and on attacks against you, until your next turn"),
     [](Shaper &by) { by.attacks(by.advantage(), byStrength(by.now)); }, 1},
    {"innate-sorcery", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+1 to the DC of sorcerer spells, and advantage on their attacks"),
     innateSorcery, turnsPerMinute},
    {"sacred-weapon", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "+%1 to hit with the weapon"), sacredWeapon, tenMinutes},
    {"holy-nimbus", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "%1 radiant damage to foes that start a turn near you"), noNumber,
     tenMinutes},
    {"large-form", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "faster, with advantage on Strength checks"), largeForm,
     tenMinutes},
    {"superior-defense", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "resistance to all damage but force"),
     [](Shaper &by) { by.resistAllBut({u"force"_s}); }, turnsPerMinute},
    {"empty-body", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "invisible, with resistance to all damage but force"), emptyBody,
     turnsPerMinute},
    {"boon-of-the-night-spirit", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play",
                       "in dim light or darkness, resistance to all damage but psychic and radiant"),
     [](Shaper &by) { by.resistAllBut({u"psychic"_s, u"radiant"_s}); }},
    {"elemental-affinity", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "resistance to your ancestor’s damage type"), resistAsAncestor,
     turnsPerHour},
    {"natures-veil", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "invisible until your next turn ends"), unseen, 2},
    {"draconic-flight", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "you fly as fast as you walk"),
     [](Shaper &by) { by.fly(by.now.sheet.speed.value); }, tenMinutes},
    {"dragon-wings", InfluenceKind::Feature, nullptr, QT_TRANSLATE_NOOP("gamenight::character::Play", "you fly"),
     [](Shaper &by) { by.fly(by.now.is2014() ? 0 : 60); }, turnsPerHour},
    {"steady-aim", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "advantage on your next attack, and no moving this turn"),
     steadyAim, 1},
    {"vex", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "advantage on your next attack, against the same foe"),
     helpAttacks, 2},
    {"studied-attacks", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "advantage on your next attack, against the same foe"),
     helpAttacks, 2},
    {"inspiration", InfluenceKind::Feature, QT_TRANSLATE_NOOP("gamenight::character::Play", "Inspiration"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "advantage on your next attack, check or save"), inspire},
    {"dodge", InfluenceKind::Feature, QT_TRANSLATE_NOOP("gamenight::character::Play", "Dodge"),
     QT_TRANSLATE_NOOP("gamenight::character::Play",
                       "advantage on Dexterity saves; attacks against you have disadvantage"),
     [](Shaper &by) { by.saves(by.advantage(), Ability::Dexterity); }, 1},
    {"uncanny-dodge", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "the next damage is halved"), noNumber, 1},
    {"hunters-uncanny-dodge", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "the next damage is halved"), noNumber, 1},
    {"superior-hunters-defense", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play", "the next damage is halved"), noNumber, 1},
    readied("careful-spell"),
    readied("distant-spell"),
    readied("extended-spell"),
    readied("heightened-spell"),
    readied("quickened-spell"),
    readied("subtle-spell"),
    readied("transmuted-spell"),
    readied("twinned-spell"),
    readied("overchannel"),
    {"blinded", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Blinded"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "disadvantage on attacks; checks that need sight fail"), blind},
    {"charmed", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Charmed"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "you cannot harm the charmer"), noNumber},
    {"deafened", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Deafened"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "checks that need hearing fail"), noNumber},
    {"frightened", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Frightened"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "disadvantage on checks and attacks while you see the cause"),
     sicken},
    {"grappled", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Grappled"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "speed 0"), halt},
    {"incapacitated", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Incapacitated"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "no actions or reactions, and no concentration"), incapacitate},
    {"invisible", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Invisible"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "advantage on attacks; attacks against you have disadvantage"),
     unseen},
    {"paralyzed", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Paralysed"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "no actions, speed 0, and Strength and Dexterity saves fail"),
     immobilise},
    {"petrified", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Petrified"),
     QT_TRANSLATE_NOOP("gamenight::character::Play",
                       "no actions, speed 0, Strength and Dexterity saves fail, resistance to all damage"),
     [](Shaper &by) {
         immobilise(by);
         by.resistAllBut();
     }},
    {"poisoned", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Poisoned"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "disadvantage on checks and attacks"), sicken},
    {"prone", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Prone"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "disadvantage on attacks; standing up takes half your speed"),
     hinderAttacks},
    {"restrained", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Restrained"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "speed 0, and disadvantage on attacks and Dexterity saves"),
     [](Shaper &by) {
         halt(by);
         hinderAttacks(by);
         by.saves(by.disadvantage(), Ability::Dexterity);
     }},
    {"stunned", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Stunned"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "no actions, and Strength and Dexterity saves fail"), stun},
    {"unconscious", InfluenceKind::Condition, QT_TRANSLATE_NOOP("gamenight::character::Play", "Unconscious"),
     QT_TRANSLATE_NOOP("gamenight::character::Play", "no actions, speed 0, and Strength and Dexterity saves fail"),
     immobilise},
    // After all that gives advantage, which it gives up.
    {"brutal-strike", InfluenceKind::Feature, nullptr,
     QT_TRANSLATE_NOOP("gamenight::character::Play",
                       "your next Strength attack gives up its advantage for more damage"),
     brutalStrike, 1},
});

} // namespace
} // namespace influence

std::span<const InfluenceRule> influenceRules()
{
    return influence::table;
}

const InfluenceRule *influenceRule(const QString &id)
{
    const auto found = std::ranges::find_if(
        influence::table, [&id](const InfluenceRule &rule) { return id == QLatin1StringView(rule.id); });
    return found == influence::table.end() ? nullptr : &*found;
}

} // namespace gamenight::character
