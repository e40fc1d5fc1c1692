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

/// The targets that a character has only when an effect gives them, in feet.
[[nodiscard]] QList<BonusTarget> sensesAndSpeedTargets();

} // namespace gamenight::character
