#pragma once

#include "character/model/schema/mechanics.h"
#include "character/model/schema/targets.h"
#include "character/model/sheet.h"

#include <QSet>

namespace gamenight::character {

/// What a class asks of its abilities, to be mixed with another.
inline constexpr int scoreToMix = 13;

/// The parts of a character, in the order in which their choices and features are shown.
enum class Section { Basics, Class, Species, Background, Everyone, Items, Extras };

/// Where something stands in a list of choices or of features.
struct Place
{
    Section section = Section::Basics;
    /// Its class's index in Build::classes. 0 outside the section of classes.
    int classIndex = 0;
    /// The level at which it was gained: in its class, or else the character's.
    int level = 1;
    /// What follows from a choice shares that choice's number, and so stays next to it.
    int anchor = 0;

    bool operator<(const Place &other) const;
};

/// An entry that the character has, and how it came by it.
struct Gained
{
    const Entry *entry = nullptr;
    /// The class, subclass, species, background or item that it goes back to.
    const Entry *root = nullptr;
    /// The keys of its choices start with this.
    QString key;
    Place place;
    /// What "level" means in its formulas: the level in its class, or else the character's.
    int level = 1;
    /// Its index in Build::casters.
    qsizetype caster = 0;
    int depth = 0;
    /// The serial of the possession, for an item and its features.
    int serial = 0;
    /// The names of what was chosen for it.
    QStringList chosen = {};
    /// The ids of the abilities that were chosen for it, once for each point.
    QStringList raised = {};
};

/// A rule in force, with the index of its owner in Build::gained.
template <typename Rule>
struct InForce
{
    const Rule *rule = nullptr;
    qsizetype owner = 0;
};

struct Increase
{
    Ability ability = Ability::Strength;
    int amount = 0;
    int cap = usualScoreCap;
    int level = 1;
    QString label;
};

/// A class, species or feat as a source of spells. Most never cast any.
struct Caster
{
    const Entry *entry = nullptr;
    int level = 1;
    std::optional<Ability> ability = std::nullopt;
    SlotProgression progression = SlotProgression::None;
    /// Spells, and other classes' lists, that widen its own list.
    QStringList widerList = {};
};

struct KnownSpell
{
    const Spell *spell = nullptr;
    SpellStatus status = SpellStatus::Known;
    qsizetype owner = 0;
    bool inBook = false;
    QStringList tags = {};
    FreeCasting free = FreeCasting::No;
    /// The index in Build::gained of what makes it free.
    qsizetype freeBy = 0;
    int freeLevel = 0;
};

/// A weapon that was picked for a feature, as a pact weapon is.
struct BoundWeapon
{
    QString itemId;
    qsizetype owner = 0;
};

struct TakenClass
{
    const Entry *entry = nullptr;
    int level = 1;
};

/// A possession as the rules see it.
struct Carried
{
    /// Null for what the player only named.
    std::shared_ptr<const Entry> item;
    bool attuned = false;
    /// Why the attunement that the player asked for does not hold.
    QString attunementProblem = {};
};

/// All that follows from a character's choices, before any of it is added up.
struct Build
{
    Build(const Character &builtCharacter, const Rules &builtRules);

    /// The character's level when it reached this place.
    [[nodiscard]] int characterLevelAt(const Place &place) const;
    /// With the increases gained up to this level of the character. Items and overrides do not count.
    [[nodiscard]] int scoreAt(Ability ability, int level) const;
    [[nodiscard]] Number score(Ability ability) const;
    [[nodiscard]] Number modifier(Ability ability) const;
    [[nodiscard]] Number proficiencyBonus() const;
    /// For the character's level, with no speed.
    [[nodiscard]] FormulaInputs inputs() const;
    [[nodiscard]] int valueOf(const Formula &formula, int level) const;
    /// Adds up the parts, and applies the player's override.
    [[nodiscard]] Number number(const NumberKey &key, const Parts &parts) const;
    [[nodiscard]] Number attunementLimit() const;
    /// Whether a tag such as "has.remarkable-athlete" is so.
    [[nodiscard]] bool has(QStringView tag) const;
    /// For a trait that takes no condition.
    [[nodiscard]] bool hasTrait(Trait trait) const;
    /// Nothing if the scores allow this class to be mixed with another; else one sentence.
    [[nodiscard]] QStringList unmetToMix(const Entry &mixed) const;
    /// Null until it is chosen.
    [[nodiscard]] const Entry *subclassOf(const Entry &taken) const;

    /// The first entry gained of this kind, or null.
    [[nodiscard]] const Entry *first(EntryKind kind) const;
    [[nodiscard]] bool isTrainedFor(const Entry &item) const;
    /// Whether it wears this without training. One that has no class yet is given the benefit of the doubt.
    [[nodiscard]] bool isHinderedBy(const Entry &worn) const;
    /// Null if it has not that spell in any way.
    [[nodiscard]] const KnownSpell *knownSpell(const QString &id) const;
    /// What a condition can ask of a spell.
    [[nodiscard]] QStringList tagsOf(const KnownSpell &known) const;
    /// A skill, tool, language, weapon or armour, as "skill.stealth" names it.
    [[nodiscard]] QString proficiencyName(const QString &id) const;
    /// Of a weapon: "Finesse", "Light".
    [[nodiscard]] QStringList propertyNames(const Entry &item) const;

    const Character &character;
    const Rules &rules;

    /// Those that the rules know, the starting one first.
    QList<TakenClass> classes;
    QList<Gained> gained;
    /// "feats/alert", "features/spellcasting": what a prerequisite can ask for.
    QSet<QString> held;
    QHash<QString, QList<InForce<Modifier>>> modifiers;
    QList<InForce<WeaponRule>> weaponRules;
    QList<InForce<FigureChange>> figureChanges;
    QList<BoundWeapon> boundWeapons;
    /// By level.
    QList<Increase> increases;
    QStringList proficiencies;
    QStringList expertise;
    QStringList resistances;
    QStringList immunities;
    QStringList masteries;
    QString size;
    QList<Caster> casters;
    QList<KnownSpell> spells;
    /// Where each is in `spells`, by id.
    QHash<QString, qsizetype> spellPlaces;
    Inventory inventory;
    /// One for each of inventory.items.
    QList<Carried> carried;
    /// The ids of the forms and the familiar picked.
    QStringList beasts;
    /// The suit and the shield that count. Either may be null.
    const Entry *armor = nullptr;
    const Entry *shield = nullptr;
    QList<Choice> choices;
    QList<UnknownReference> unknownReferences;
};

[[nodiscard]] bool dealsDamage(const Spell &spell);
/// Of the uses or charges that it has, if any.
[[nodiscard]] ResourceKey resourceKeyOf(const Gained &gained);
/// What a level gives in place of a roll.
[[nodiscard]] int fixedHitPoints(int hitDie);

} // namespace gamenight::character
