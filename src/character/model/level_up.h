#pragma once

#include "character/model/sheet.h"

namespace gamenight::character {

/// A class that the next level can be taken in.
struct LevelOption
{
    QString classId;
    QString name;
    /// The level that the character would reach in it: 1 for a new class.
    int classLevel = 1;
    int hitDie = 0;
    /// What is taken in place of a roll, before Constitution.
    int fixedHitPoints = 0;
    /// "Paladin needs Charisma 13 to mix with another class." It is shown, and forbids nothing. Mostly empty.
    QStringList unmet;
};

/// The latest class first, then the character's other classes, then the rest. None at level 20.
[[nodiscard]] QList<LevelOption> levelOptions(const Character &character, const Rules &rules);

/// The character one level higher, with the hit die rolled or else the fixed value. Its new choices are open.
/// Throws Error for an unknown class, a face that the die has not, or level 20.
[[nodiscard]] Character levelledUp(Character character, const Rules &rules, const QString &classId,
                                   std::optional<int> roll = std::nullopt);

/// A figure that a level changed, as it is shown: "Hit points", "20", "28". `before` is empty for a new one.
struct FigureGain
{
    QString name;
    QString before;
    QString after;
};

struct LevelGain
{
    /// Hit points, the proficiency bonus, scores, slots, uses, dice and so on.
    QList<FigureGain> figures;
    QList<FeatureLine> features;
    QList<SpellLine> spells;
    /// The keys of the choices that are open after it.
    QStringList openChoices;
};

[[nodiscard]] LevelGain gainBetween(const Sheet &before, const Sheet &after);

} // namespace gamenight::character
