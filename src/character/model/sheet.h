#pragma once

#include "character/model/beast.h"
#include "character/model/character.h"
#include "character/model/choice.h"
#include "character/model/number.h"
#include "character/model/resource.h"
#include "character/model/rules.h"

// A Sheet is all that is shown or printed of a character. Its texts are in the user's language.
namespace gamenight::character {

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

/// Dice that every hit adds, of a type of their own.
struct ExtraDamage
{
    QString dice;
    QString typeId;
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
    Ability ability = Ability::Strength;
    /// What a condition can ask of it: "melee", "ranged", "finesse", "light", "weapon", "unarmed", "spell", "magic".
    QStringList tags;
    /// "slashing", in every language.
    QString damageTypeId;
    QList<ExtraDamage> extraDamage;
    /// The lowest face of the d20 that is a critical hit.
    int criticalFrom = 20;
    /// How many more of the weapon's dice a critical hit rolls, beyond doubling them.
    int extraCriticalDice = 0;
    /// For a light weapon, what the bonus attack of a second one adds to its dice.
    std::optional<int> offHandBonus;
    /// For a versatile weapon held in both hands: its dice, their rule, and how its bonus differs.
    QString twoHandedDice;
    QString twoHandedDieRule;
    int twoHandedChange = 0;

    /// "1d8+3". Empty if it deals none.
    [[nodiscard]] QString damage() const;
    [[nodiscard]] AttackLine inTwoHands() const;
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
    /// "rage". Two classes may each have one of the same id.
    QString id = {};
    /// Unique on the sheet, and the same at every level: "classes/barbarian/rage".
    QString key = {};
    /// The present level in the class that gives it, or else the character's.
    int ownerLevel = 1;
    ActionTime time = ActionTime::None;
    /// What one use takes `cost` of: its own uses, or those of another feature, such as Ki. See Sheet::resources.
    std::optional<ResourceKey> spends = std::nullopt;
    int cost = 1;
    /// What its dice are: a damage type's id, "healing", "temporary" for temporary hit points, or empty.
    QString diceKind = {};
    std::optional<int> amount = std::nullopt;
    std::optional<int> saveDc = std::nullopt;
};

/// One way of casting: the classes' first, then those of a species or a feat that use another ability.
struct Casting
{
    QString source;
    Ability ability = Ability::Intelligence;
    Number saveDc;
    Number attackBonus;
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
    /// What only the first of its rays adds, of the bonuses to one damage roll.
    int firstRayBonus = 0;
    /// Its dice are not rolled but give their most: Supreme Healing.
    bool maximised = false;
    /// It can be cast without a slot: as often as wanted, or by spending this.
    bool atWill = false;
    std::optional<ResourceKey> freeUse = std::nullopt;
    /// The level at which it is then cast, where that is above its own.
    int freeLevel = 0;

    [[nodiscard]] int levelWithoutSlot() const { return std::max(spell.level, freeLevel); }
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
    /// "Rare", translated. Empty for a plain item.
    QString rarity = {};
    bool needsAttunement = false;
    /// The player's wish is in Possession::attuned. This says whether it holds; if not, a warning says why.
    bool attuned = false;
    /// Whether it is a plain weapon, suit of armour or shield, which Possession::bonus can improve.
    bool takesBonus = false;
};

struct ClassLine
{
    QString id;
    QString name;
    /// Both are empty until it is chosen.
    QString subclassId;
    QString subclassName;
    int level = 1;
    int hitDie = 0;
};

struct PactSlots
{
    int level = 1;
    Number count;
};

/// A word of the homebrew or of the extras that refers to nothing in the rules, and so does nothing.
struct UnknownReference
{
    /// The name of the entry that has it.
    QString source;
    QString text;

    [[nodiscard]] QString message() const;
};

struct Sheet
{
    /// The starting one first.
    QList<ClassLine> classes;
    // Each is empty until it is chosen. The class, the subclass and the hit die are those of the starting class.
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
    /// What it starts from, before a shield and any other bonus.
    int armorBase = 0;
    Number initiative;
    /// In feet.
    Number speed;
    Number passivePerception;
    Number attacksPerAction;
    Number deathSave;
    /// The Constitution save that keeps a spell going.
    Number concentrationSave;
    /// How many items it can be attuned to.
    Number attunementLimit;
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
    /// The same two, as ids.
    QStringList resistanceIds;
    QStringList immunityIds;
    /// Sentences on what hinders it, such as armour worn without training, then one for each unknown reference.
    QStringList warnings;
    QList<UnknownReference> unknownReferences;

    QList<AttackLine> attacks;
    QList<FeatureLine> features;
    /// Slots, pact slots, hit dice from the largest down, then uses and charges. None has a maximum of 0.
    QList<Resource> resources;
    /// The forms and the familiar that the player has picked.
    QList<Beast> beasts;
    /// Every form that Wild Shape allows at this level. They live as long as the program.
    QList<const Beast *> wildShapes;

    /// Empty for a character without spells.
    QList<Casting> castings;
    /// For spell levels 1 to 9. Pact slots are not among them.
    std::array<Number, spellLevels> spellSlots;
    std::optional<PactSlots> pactSlots;
    /// By level, then name.
    QList<SpellLine> spells;

    /// The player's own, or else the starting gear.
    Inventory inventory;
    /// A line for each of inventory.items, in the same order.
    QList<ItemLine> items;

    /// Every choice that applies, made or not, in the order to show them.
    QList<Choice> choices;

    /// In an order in which answering one undoes no earlier one.
    [[nodiscard]] QList<Choice> openChoices() const;
    /// Null if there is none.
    [[nodiscard]] const Choice *choice(const QString &key) const;
    [[nodiscard]] const SkillLine *skill(const QString &id) const;
    [[nodiscard]] const Resource *resource(const ResourceKey &key) const;
    /// Of a spell level from 1 to 9, pact slots included.
    [[nodiscard]] int slotsOfLevel(int spellLevel) const;
    /// "Paladin 6 / Warlock 2". Empty without a class.
    [[nodiscard]] QString career() const;
    /// "6d10 + 2d8". Empty without a class.
    [[nodiscard]] QString hitDice() const;
};

/// Never throws for what a character holds: whatever the rules do not allow is left out, and its choice is open.
[[nodiscard]] Sheet deriveSheet(const Character &character, const Rules &rules);

} // namespace gamenight::character
