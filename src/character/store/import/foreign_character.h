#pragma once

#include "character/model/engine/build.h"
#include "character/store/import/import_report.h"
#include "common/model/json_node.h"

#include <QJsonArray>

// A character as another program has it, in our words but not yet in our rules. Each format has a reader that makes
// one, and adopt() does the rest.
namespace gamenight::character {

/// A class, species, feat, feature or item, with all that would make it homebrew.
struct ForeignEntry
{
    QString name = {};
    QString text = {};
    int level = 1;
    /// Its program prints nothing of it: "Age", "Languages".
    bool hidden = false;
    /// What it was chosen as, if that is known: "invocation", "origin".
    QString group = {};
    /// These two are as a rules file has them.
    QJsonObject keys = {};
    QJsonArray effects = {};
    /// The bonuses that no effect stands for, in the file's words.
    QStringList uncomputed = {};
    /// What else was chosen for it: "Small", "mastery.javelin", "casting.wisdom".
    QStringList hints = {};
    std::vector<ForeignEntry> features = {};
    /// Of its uses, points or charges.
    int spent = 0;

    /// Shows it and then each feature, at any depth.
    void visit(const std::function<void(const ForeignEntry &)> &look) const;
};

struct ForeignClass
{
    ForeignEntry entry = {};
    int level = 1;
    std::optional<ForeignEntry> subclass = std::nullopt;
    /// By the level in this class.
    QMap<int, int> hitPointRolls = {};
};

struct ForeignFeat
{
    ForeignEntry entry = {};
    /// What gave it. Extras if nothing did.
    Section from = Section::Extras;
};

struct ForeignItem
{
    ForeignEntry entry = {};
    /// The name of the plain weapon or armour that it is made of.
    QString base = {};
    /// These two make it a weapon or armour where we have no such base.
    QStringList plainGroups = {};
    QJsonArray plainEffects = {};
    int bonus = 0;
    int quantity = 1;
    bool equipped = false;
    bool attuned = false;
};

struct ForeignSpell
{
    QJsonObject keys = {};
    /// Empty if the file does not say.
    QString className = {};
    /// Otherwise it is only in a spellbook, or on the list that its class prepares from.
    bool ready = true;
    /// By a species, a feat or a feature, and not as one of its class's own choices.
    bool granted = false;
    /// Of the times that it can be cast without a slot.
    int spent = 0;
};

/// Slots or hit dice. One program counts those spent, and the other those left.
struct ForeignPool
{
    ResourceKey key;
    int count = 0;
    bool countsLeft = false;
};

struct ForeignCharacter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::ForeignCharacter)

public:
    QString program;
    Edition edition = defaultEdition;
    Details details;
    /// With every increase but those of items.
    PerAbility<int> scores;
    /// The starting one first.
    std::vector<ForeignClass> classes;
    std::optional<ForeignEntry> species;
    std::optional<ForeignEntry> background;
    std::vector<ForeignFeat> feats;
    /// The features and bonuses that belong to none of those.
    ForeignEntry extras;
    std::vector<ForeignItem> items;
    std::vector<ForeignSpell> spells;
    std::array<int, allCoins.size()> purse{};
    /// All that it has without its items: "skill.stealth".
    QStringList proficiencies;
    QStringList expertise;
    /// What its hit dice came to, where the rolls are not known one by one.
    std::optional<int> hitDiceTotal;
    QMap<QString, int> overrides;
    /// Its damage, unless the file gives what is left instead; temporary hit points, experience and the like.
    PlayState play;
    std::optional<int> hitPointsLeft;
    QList<ForeignPool> pools;
    ImportReport report;

    /// Shows every entry but the items.
    void visit(const std::function<void(const ForeignEntry &)> &look) const;
    /// Adds a paragraph to its notes, unless the text is empty.
    void addNote(const QString &heading, const QString &text);
    /// Notes its age, height and the like, which both programs name alike.
    void noteLooks(const JsonNode &holder);
    void readPurse(const JsonNode &coins);
    void leaveOutPortrait();
};

/// {"bonus": "ac", "value": 1}, {"base": "speed", "value": 30} or {"resistance": "fire"}.
[[nodiscard]] QJsonObject effectOf(const char *key, const QString &target, const QJsonValue &value = {},
                                   const QString &condition = {});
/// Gives an item the groups and effects of armour: "light", "medium", "heavy" or "shield".
void makeArmor(ForeignItem &item, const QString &category, int armorClass);
/// "dex" or 2, from 1. Empty for anything else.
[[nodiscard]] QString abilityOf(const QJsonValue &shortNameOrNumber);

} // namespace gamenight::character
