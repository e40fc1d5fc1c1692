#pragma once

#include "character/model/edition.h"
#include "character/model/inventory.h"
#include "character/model/play/play_state.h"
#include "character/model/scores.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace gamenight::character {

/// The levels taken in one class.
struct ClassLevels
{
    QString id;
    int level = 1;
    /// Those of Character::hitPointRolls() that were rolled for this class.
    QMap<int, int> hitPointRolls = {};

    bool operator==(const ClassLevels &) const = default;
};

/// What no rule reads.
struct Details
{
    QString name;
    QString player;
    /// One of alignmentIds(), or empty.
    QString alignment;
    QString notes;
    /// A PNG or JPEG file's bytes.
    QByteArray portrait;
    /// What the player calls a background of their own: see ownBackgroundId.
    QString backgroundName = {};

    bool operator==(const Details &) const = default;
};

/// The background whose skills, tools, gear and so on are all the player's to choose.
inline constexpr QLatin1StringView ownBackgroundId("own-background");

[[nodiscard]] QStringList alignmentIds();
[[nodiscard]] QString alignmentName(const QString &id);

/// Keys of the choices that every character has. The others are found in Sheet::choices.
namespace choiceKey {
inline constexpr QLatin1StringView scores("scores");
inline constexpr QLatin1StringView characterClass("class");
inline constexpr QLatin1StringView species("species");
inline constexpr QLatin1StringView background("background");
// Optional and without limit: what the game master grants beyond the rules, homebrew above all.
inline constexpr QLatin1StringView extraFeats("extra-feats");
inline constexpr QLatin1StringView extraSpells("extra-spells");
inline constexpr QLatin1StringView extraAttacks("extra-attacks");
inline constexpr QLatin1StringView extraLanguages("extra-languages");
} // namespace choiceKey

/// What a player rolled and chose, and nothing else: every number is derived (see deriveSheet()), so none goes stale.
/// It is a cheap value, made to be copied for undo. What throws Error changes nothing.
class Character
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Character)

public:
    /// Without a class, hit points are this plus the constitution modifier.
    static constexpr int classlessHitPoints = 10;
    static constexpr int maxOverride = 9999;

    Character() = default;
    explicit Character(const Scores &scores);
    /// A character with no class, each ability the best three of four dice.
    [[nodiscard]] static Character roll(Random &random);

    /// As on the sheet, with every increase. For more than a number or two, derive the sheet once.
    [[nodiscard]] int score(Ability ability) const;
    [[nodiscard]] int modifier(Ability ability) const;
    [[nodiscard]] int hitPoints() const;

    /// Tells it from every other character, through any change and in every copy that is sent. Empty until it first
    /// enters a roster.
    [[nodiscard]] const QString &id() const { return m_id; }
    void setId(const QString &id) { m_id = id; }

    [[nodiscard]] const Scores &scores() const { return m_scores; }
    void setScores(const Scores &scores) { m_scores = scores; }

    [[nodiscard]] Edition edition() const { return m_edition; }
    /// Choices are kept; those that the other edition lacks are open again. See also switchEdition().
    void setEdition(Edition edition) { m_edition = edition; }

    /// The class that each level was taken in, from level 1 up. Empty without a class.
    [[nodiscard]] const QStringList &levels() const { return m_levels; }
    /// At most 20. A level that changes class forgets its roll, which was of another die.
    void setLevels(const QStringList &classIds);
    /// One more level, in a class that it has or a new one, with the hit die rolled or else the fixed value.
    void addLevel(const QString &classId, std::optional<int> roll = std::nullopt);
    /// In the order in which they were first taken.
    [[nodiscard]] QList<ClassLevels> classes() const;
    /// The starting class. Empty without one.
    [[nodiscard]] QString classId() const { return m_levels.value(0); }
    /// Puts this class in the place of the starting one, at each of its levels. Empty for no class at all.
    void setClass(const QString &id);
    /// Over all classes; 1 without a class.
    [[nodiscard]] int level() const;
    /// From 1 to 20: takes back the latest levels, or goes on in the latest class. It needs a class.
    void setLevel(int level);
    /// By the character's level. A level without one takes the fixed value. Rolls above the level are kept.
    [[nodiscard]] const QMap<int, int> &hitPointRolls() const { return m_hitPointRolls; }
    /// The hit die rolled at a level from 2 up, or nothing for the fixed value. It needs a class.
    void setHitPointRoll(int level, std::optional<int> roll);

    [[nodiscard]] QString speciesId() const;
    void setSpecies(const QString &id);
    [[nodiscard]] QString backgroundId() const;
    void setBackground(const QString &id);

    /// Answers a Choice of the sheet with ids of its options; an empty list opens it again. Picks that the rules do not
    /// allow just now are kept but do not count, so they come back with the level or the class that they belong to.
    void choose(const QString &key, const QStringList &picks);
    [[nodiscard]] QStringList picks(const QString &key) const;
    /// All picks but the class.
    [[nodiscard]] const QMap<QString, QStringList> &choices() const { return m_choices; }

    /// Replaces the Number of the sheet that has this key; nothing gives it back to the rules.
    void setOverride(const QString &key, std::optional<int> value);
    [[nodiscard]] const QMap<QString, int> &overrides() const { return m_overrides; }

    /// Nothing until the player edits it: the starting gear then follows the class and the background.
    /// To edit, change a copy of Sheet::inventory and set it here.
    [[nodiscard]] const std::optional<Inventory> &inventory() const { return m_inventory; }
    void setInventory(const std::optional<Inventory> &inventory);

    [[nodiscard]] const Details &details() const { return m_details; }
    [[nodiscard]] Details &details() { return m_details; }

    /// What the table has done to it. No number of the sheet rests on it: see Situation.
    [[nodiscard]] const PlayState &play() const { return m_play; }
    void setPlay(const PlayState &state) { m_play = state; }

    /// The homebrew that it uses, as one rules file; empty if none. See embedHomebrew().
    [[nodiscard]] const QJsonObject &homebrew() const { return m_homebrew; }
    void setHomebrew(const QJsonObject &homebrew) { m_homebrew = homebrew; }

    bool operator==(const Character &) const = default;

private:
    [[nodiscard]] bool isOnlyScores() const;
    void requireClass() const;
    [[nodiscard]] QString classAt(int level) const;

    QString m_id;
    Scores m_scores;
    Edition m_edition = defaultEdition;
    QStringList m_levels;
    QMap<int, int> m_hitPointRolls;
    QMap<QString, QStringList> m_choices;
    QMap<QString, int> m_overrides;
    std::optional<Inventory> m_inventory;
    Details m_details;
    QJsonObject m_homebrew;
    PlayState m_play;
};

} // namespace gamenight::character
