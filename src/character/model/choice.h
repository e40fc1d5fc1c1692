#pragma once

#include <QStringList>

namespace gamenight::character {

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
    /// Forms for Wild Shape, or a familiar. The ids are those of openBeasts().
    Beast,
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
    /// Its rank among the choices, when each comes after all that its options depend on.
    int turn = 0;

    [[nodiscard]] int remaining() const { return optional ? 0 : count - static_cast<int>(picks.size()); }
    [[nodiscard]] bool isOpen() const { return remaining() > 0; }
    /// Null if there is none.
    [[nodiscard]] const ChoiceOption *option(const QString &id) const;
    /// Whether this can be added to the picks.
    [[nodiscard]] bool accepts(const QString &id) const;
    /// One for each distinct pick: "Athletics", "Strength +2".
    [[nodiscard]] QStringList pickedNames() const;
};

} // namespace gamenight::character

// A list of spells grows without copying its hundreds of options.
Q_DECLARE_TYPEINFO(gamenight::character::ChoiceOption, Q_RELOCATABLE_TYPE);
