#pragma once

#include <QList>
#include <QString>

namespace gamenight::character {

/// A number of the sheet that an effect can change.
struct BonusTarget
{
    QString id;
    QString name;
};

[[nodiscard]] QList<BonusTarget> bonusTargets();
[[nodiscard]] bool isBonusTarget(const QString &id);

/// Advantage on a number is kept as a bonus to this target.
[[nodiscard]] QString advantageTarget(const QString &id);

[[nodiscard]] QString disadvantageTarget(const QString &id);

/// What a character simply has or has not. Each is kept as a bonus to traitTarget().
enum class Trait {
    /// A d20 that shows 1 is rolled again.
    Luck,
    /// The d20 counts as at least 10.
    Reliable,
    /// The total is at least the ability's score.
    ScoreFloor,
    /// The second weapon's damage adds the ability's modifier.
    TwoWeapons,
    FullHealing,
    /// It can attune to an item whoever that is meant for.
    AnyItem,
    // Wild Shape may take a beast that flies, or one that swims.
    FlyingForms,
    SwimmingForms,
    /// Its familiar may be an imp or the like.
    SpecialFamiliars,
    /// No armour slows it.
    Unburdened,
};
[[nodiscard]] const QString &traitTarget(Trait trait);

/// The targets that a character has only when an effect gives them, in feet.
[[nodiscard]] QList<BonusTarget> sensesAndSpeedTargets();

} // namespace gamenight::character
