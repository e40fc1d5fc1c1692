#pragma once

#include "character/model/choice.h"
#include "character/model/edition.h"
#include "character/model/entry.h"
#include "character/model/inventory.h"
#include "character/model/schema/formula.h"
#include "character/model/spell.h"

#include <variant>

// What an entry of the rules does. docs/reference/character-rules.md gives the JSON of each part.
namespace gamenight::character {

inline constexpr int usualScoreCap = 20;

/// With the id or group of an item in use or of a feature, it makes a tag: "has.gauntlets-of-ogre-power".
inline constexpr QLatin1StringView hasPrefix("has.");

/// It holds if it has no alternative, or if all the tags of one are so. "!armor" asks that a tag be absent.
struct Condition
{
    QList<QStringList> alternatives;
};

/// Changes a number. Bonuses add up; of several bases only the best counts.
struct Modifier
{
    bool isBase = false;
    QString target;
    Formula value;
    Condition condition;
    /// A bonus to an ability raises it no further.
    int cap = usualScoreCap;
};

/// How a spell that is given can be cast without a slot.
enum class FreeCasting { No, AtWill, OncePerLongRest, OncePerShortRest, WithOwnersUses };

struct Grant
{
    enum class Kind { Proficiency, Expertise, Resistance, Immunity, Spells, SpellList, Feat, Attack, Size };

    Kind kind = Kind::Proficiency;
    QStringList ids;
    FreeCasting free = FreeCasting::No;
    /// The level at which it is then cast, if above the spell's own.
    int freeLevel = 0;
};

/// "2 dagger", "15 gp", or "any martial", which the player narrows down.
struct GearLine
{
    QString id;
    int quantity = 1;
    bool isGroup = false;
    std::optional<Coin> coin = std::nullopt;
};

struct Gear
{
    QList<GearLine> lines;
};

enum class SlotProgression { None, Full, Half, Third, Pact };

struct Spellcasting
{
    Ability ability = Ability::Intelligence;
    SlotProgression progression = SlotProgression::None;
};

/// Changes the attacks that meet its condition.
struct WeaponRule
{
    Condition condition;
    /// With a spell, they stay as they are. Whoever has it ready gets another line for each, by its casting ability.
    QString spell;
    /// Used where it is better than the weapon's own.
    std::optional<Ability> ability;
    /// Likewise.
    LevelText dice;
    /// The type that they deal instead of their own.
    QString damage;
    bool proficient = false;
    bool disadvantage = false;
    LevelText extraDice;
    QString extraDamage;
    /// A damage die that shows this or less is rolled once more.
    int rerollUpTo = 0;
    int dieAtLeast = 0;
};

struct SpellFilter
{
    int lowest = 1;
    /// Nothing for the highest level of slot.
    std::optional<int> highest;
    /// What a pick becomes. Nothing if it only takes the id of the feature as a tag.
    std::optional<SpellStatus> status = SpellStatus::Granted;
    /// Only spells that the class already knows or has in its book.
    bool owned = false;
    QString school;
    QString castingTime;
    bool ritual = false;
    bool damaging = false;
    FreeCasting free = FreeCasting::No;
};

struct ChoiceRule
{
    QString id;
    ChoiceKind kind = ChoiceKind::Option;
    Formula count;
    /// Groups or ids; for spells, the classes whose lists are open. Empty for all.
    QStringList from;

    int picksPerAbility = 1;
    int cap = usualScoreCap;

    QList<Gear> bundles;
    /// A bundle is refused to whoever is not trained for its weapons and armour.
    bool needsTraining = false;

    SpellFilter spells;
};

/// The numbers that a feature is played with. One that comes to 0 is not shown.
struct Figures
{
    Formula uses;
    Formula points;
    Formula saveDc;
    Formula amount;
    Formula feet;
    /// The rest that restores uses and points: "short", "long" or "never".
    LevelText rest;
    LevelText dice;
    /// Added to the dice.
    Formula plus;
    LevelText challenge;
    /// How many a short rest gives back of what needs a long one.
    Formula shortRestGives;
    /// What a long rest gives back in place of all.
    LevelText recharge;
    /// The uses are an item's charges.
    bool areCharges = false;
    ActionTime time = ActionTime::None;
    /// The id of the feature whose uses or points pay for it. Empty for its own.
    QString spends;
    int cost = 1;
    QString diceKind;
};

/// Replaces those figures of another feature that it states, or adds to them.
struct FigureChange
{
    QString feature;
    Figures figures;
    bool adds = false;
};

struct Effect
{
    int level = 1;
    std::variant<Modifier, Grant, Gear, Spellcasting, WeaponRule, ChoiceRule, FigureChange> what;
};

struct Weapon
{
    LevelText dice;
    LevelText versatileDice;
    QString damage;
    /// Normal and long, in feet.
    QList<int> range;
    QString mastery;
    std::optional<Ability> ability;
    int attackBonus = 0;
    int damageBonus = 0;
};

struct Prerequisite
{
    int level = 1;
    /// "options/pact-of-the-blade", "spells/eldritch-blast", "features/spellcasting".
    QString entry;
    /// One of them is enough.
    QList<std::pair<Ability, int>> scores;
};

/// What Quick build goes by.
struct Advice
{
    QList<Ability> abilities;
    /// Ids of anything that can be picked, best first.
    QStringList preferred;
    /// Ids of what would be wasted on a character that has this entry.
    QStringList avoided;
    QStringList names;
    /// A party takes classes of different roles first.
    QString role;
};

/// A class as a later one.
struct Multiclass
{
    /// 13 is needed in every ability of one of these.
    QList<QList<Ability>> scores;
    /// In place of the class's own proficiencies and gear.
    QList<Effect> effects;
};

/// What becomes of a feature that two classes give under one id.
enum class Sharing {
    None,
    /// Only the first counts.
    First,
    /// They draw on one pool, the larger.
    Uses,
};

struct MagicItem
{
    /// Groups or ids of the plain items that it can be made of.
    QStringList bases;
    /// To a weapon's attack and damage, or to the armour class of armour and shields.
    int bonus = 0;
    /// Who can attune to it: ids of classes or species, or "spellcaster". Empty for anyone.
    QStringList attuners;
    /// As armour, it neither needs strength nor hinders stealth.
    bool supple = false;
};

struct Mechanics
{
    /// A feature comes anew at each of them.
    QList<int> levels{1};
    QList<Effect> effects;
    QList<Entry> features;
    Figures figures;
    Prerequisite prerequisite;
    bool repeatable = false;
    QStringList aliases;
    Advice advice;
    /// For a player who has put a better score in the first ability of one of these.
    QList<Advice> otherAdvice;

    int hitDie = 0;

    std::optional<Weapon> weapon;
    /// Armour slows a wearer whose strength is below this.
    int strengthNeeded = 0;
    bool noisy = false;

    /// Of a class. Nothing for one that says nothing of being mixed.
    std::optional<Multiclass> multiclass;
    Sharing sharing = Sharing::None;
    MagicItem magic;
};

/// Those that a class needs, or that a species or background raises. None for any other entry.
[[nodiscard]] QList<Ability> keyScores(const Entry &entry);

/// Whether the item is in this group, or has this id. "martial-light" asks for two groups at once.
[[nodiscard]] bool belongsTo(const Entry &item, const QString &group);

/// "light", "medium" or "heavy" for a suit of armour, "shield" for a shield, else empty.
[[nodiscard]] QString armorCategory(const Entry &item);
[[nodiscard]] bool isShield(const Entry &item);

} // namespace gamenight::character
