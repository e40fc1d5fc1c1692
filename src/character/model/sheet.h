#pragma once

#include "character/model/character.h"
#include "character/model/rules.h"

// A Sheet is all that is shown or printed of a character. Its texts are in the user's language.
namespace gamenight::character {

/// A number of the sheet, and how it is made.
struct Number
{
    struct Part
    {
        QString label;
        int value = 0;
    };

    /// For Character::setOverride().
    QString key;
    /// What counts: the override if there is one, else the sum of the parts.
    int value = 0;
    bool overridden = false;
    QList<Part> parts;
    /// What always gives a d20 rolled with it advantage, and disadvantage.
    QStringList advantages = {};
    QStringList disadvantages = {};

    /// What the rules give.
    [[nodiscard]] int computed() const;
};

enum class Training { None, Half, Proficient, Expert };

struct AbilityLine
{
    Number score;
    Number modifier;
    /// What a plain ability check adds. It differs from the modifier for a jack of all trades.
    Number check;
    Number save;
    bool saveProficient = false;
};

struct SkillLine
{
    QString id;
    QString name;
    Ability ability = Ability::Strength;
    Training training = Training::None;
    Number bonus;
};

/// A number with its name, such as "Darkvision" or "Uses".
struct NamedNumber
{
    QString name;
    Number number;
};

struct AttackLine
{
    QString id;
    QString name;
    /// The attack bonus; or the DC, when the target makes a save instead.
    Number bonus;
    std::optional<Ability> save;
    /// "1d8", or empty for flat damage.
    QString dice;
    /// How each of them is rolled, in the dice tray's notation: "min3". Empty for plainly.
    QString dieRule;
    Number damageBonus;
    QString damageType;
    /// Range, properties, two-handed damage and mastery, in one line.
    QString notes;

    /// "1d8+3". Empty if it deals none.
    [[nodiscard]] QString damage() const;
};

struct FeatureLine
{
    QString name;
    QString englishName;
    QString summary;
    /// The class, subclass, species, background or item that gives it.
    QString source;
    EntryKind sourceKind = EntryKind::Class;
    int level = 1;
    /// Its uses, save DC and the like.
    QList<NamedNumber> numbers;
    /// "1d10+5", or empty.
    QString dice;
    /// Those numbers, its dice and what was chosen for it, in one line: "Uses: 2 per long rest; Dice: 3d6".
    QString detail;
};

/// One way of casting: the class's first, then those of a species or a feat that use another ability.
struct Casting
{
    QString source;
    Ability ability = Ability::Intelligence;
    Number saveDc;
    Number attackBonus;
};

enum class SpellStatus {
    /// In the spellbook, but not prepared.
    InBook,
    /// A cantrip, or a spell of a class that does not prepare.
    Known,
    Prepared,
    /// Given by a feature, and not counted against those prepared.
    Granted,
};

struct SpellLine
{
    Spell spell;
    SpellStatus status = SpellStatus::Known;
    /// The feature that gives it.
    QString source;
    /// Its index in Sheet::castings.
    int casting = 0;
    /// What features add to its dice, and what they add for each level of the slot.
    int bonus = 0;
    int bonusPerSlotLevel = 0;
};

struct ItemLine
{
    QString name;
    QString summary;
    /// Its damage and properties, or the armour class that it gives this character.
    QString figures = {};
    /// Of one, in copper pieces.
    int cost = 0;
    int quantity = 1;
    bool equipped = false;
    bool wearable = false;
    /// Of the whole pile, in pounds.
    double weight = 0;
};

enum class ChoiceKind {
    /// Points left to spend. It has no options: see Scores.
    Scores,
    Class,
    Species,
    Background,
    Subclass,
    /// Each pick is +1 to an ability.
    Ability,
    CastingAbility,
    Option,
    Feat,
    /// Skills, tools or both.
    Proficiency,
    Language,
    Expertise,
    Equipment,
    Item,
    Mastery,
    Spell,
    Attack,
    /// A weapon, carried or not, whose attack takes the id of the feature as a tag.
    Weapon,
};

struct ChoiceOption
{
    QString id;
    QString name;
    QString summary = {};
    /// Why it cannot be picked now, such as a prerequisite. Empty if it can.
    QString obstacle = {};
    /// How often it may be among the picks: 2 for an ability that can take +2.
    int maxPicks = 1;
    /// For a spell; otherwise -1.
    int spellLevel = -1;
};

/// A question that the rules put to the player. Answer it with Character::choose().
struct Choice
{
    QString key;
    ChoiceKind kind = ChoiceKind::Option;
    /// "Skills", "Fighting Style".
    QString title;
    /// "Fighter 4", "Elf".
    QString source;
    int count = 1;
    /// An optional choice is never open.
    bool optional = false;
    QList<ChoiceOption> options;
    /// The stored picks that count.
    QStringList picks;

    [[nodiscard]] int remaining() const { return optional ? 0 : count - static_cast<int>(picks.size()); }
    [[nodiscard]] bool isOpen() const { return remaining() > 0; }
    /// Null if there is none.
    [[nodiscard]] const ChoiceOption *option(const QString &id) const;
    /// Whether this can be added to the picks.
    [[nodiscard]] bool accepts(const QString &id) const;
    /// One for each distinct pick: "Athletics", "Strength +2".
    [[nodiscard]] QStringList pickedNames() const;
};

/// A word of the homebrew or of the extras that refers to nothing in the rules, and so does nothing.
struct UnknownReference
{
    /// The name of the entry that has it.
    QString source;
    QString text;

    [[nodiscard]] QString message() const;
};

inline constexpr std::size_t spellLevels = 9;

struct Sheet
{
    // Each is empty until it is chosen.
    QString className;
    QString subclassName;
    QString speciesName;
    QString backgroundName;
    QString size;
    int level = 1;
    /// Its sides; 0 without a class.
    int hitDie = 0;

    PerAbility<AbilityLine> abilities;
    /// Sorted by name.
    QList<SkillLine> skills;
    Number proficiencyBonus;
    Number hitPoints;
    Number armorClass;
    Number initiative;
    /// In feet.
    Number speed;
    Number passivePerception;
    Number attacksPerAction;
    /// In pounds.
    Number carryingCapacity;
    /// Darkvision, other senses and other speeds, in feet; only those it has.
    QList<NamedNumber> sensesAndSpeeds;

    QStringList armorTraining;
    QStringList weaponTraining;
    QStringList tools;
    QStringList languages;
    QStringList resistances;
    QStringList immunities;
    /// Sentences on what hinders it, such as armour worn without training, then one for each unknown reference.
    QStringList warnings;
    QList<UnknownReference> unknownReferences;

    QList<AttackLine> attacks;
    QList<FeatureLine> features;

    /// Empty for a character without spells.
    QList<Casting> castings;
    /// For spell levels 1 to 9. Pact slots stand at their level.
    std::array<Number, spellLevels> spellSlots;
    /// Whether a short rest restores the slots.
    bool pactMagic = false;
    /// By level, then name.
    QList<SpellLine> spells;

    /// The player's own, or else the starting gear.
    Inventory inventory;
    /// A line for each of inventory.items, in the same order.
    QList<ItemLine> items;

    /// Every choice that applies, made or not, in the order to show them.
    QList<Choice> choices;

    [[nodiscard]] QList<Choice> openChoices() const;
    /// Null if there is none.
    [[nodiscard]] const Choice *choice(const QString &key) const;
    [[nodiscard]] const SkillLine *skill(const QString &id) const;
};

/// Never throws for what a character holds: whatever the rules do not allow is left out, and its choice is open.
[[nodiscard]] Sheet deriveSheet(const Character &character, const Rules &rules);

} // namespace gamenight::character

// A list of spells grows without copying its hundreds of options.
Q_DECLARE_TYPEINFO(gamenight::character::ChoiceOption, Q_RELOCATABLE_TYPE);
