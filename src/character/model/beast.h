#pragma once

#include "character/model/ability.h"
#include "character/model/edition.h"

#include <QLocale>
#include <QMap>
#include <QStringList>

namespace gamenight::character {

struct BeastAttack
{
    QString name;
    int bonus = 0;
    /// "2d4+2", or "1". Empty if it deals none.
    QString damage;
    QString damageType;
    /// What else a hit does. Mostly empty.
    QString note;
};

struct BeastTrait
{
    QString name;
    QString summary;
};

/// A short stat block, for Wild Shape and familiars. Its texts are in the user's language.
struct Beast
{
    /// Challenge ratings are counted in eighths, which keeps 1/8, 1/4 and 1/2 whole.
    static constexpr int eighths = 8;

    QString id;
    QString name;
    QString size;
    /// Whether Find Familiar can call it.
    bool familiar = false;
    /// An imp or the like: no form for Wild Shape, and a familiar only by a pact.
    bool special = false;
    int challengeEighths = 0;
    int armorClass = 0;
    int hitPoints = 0;
    PerAbility<int> scores;
    /// In feet. 0 for what it cannot do.
    int speed = 0;
    int climbSpeed = 0;
    int flySpeed = 0;
    int swimSpeed = 0;
    int burrowSpeed = 0;
    int darkvision = 0;
    int blindsight = 0;
    /// The whole bonus, by the skill's id.
    QMap<QString, int> skills;
    int attacksPerAction = 1;
    QList<BeastAttack> attacks;
    QList<BeastTrait> traits;

    /// Of "1/4" or "2".
    [[nodiscard]] static int eighthsOf(const QString &challenge);
    /// "1/4", "2".
    [[nodiscard]] QString challengeText() const;
    /// "Small, challenge 1/4, AC 13, 11 hit points".
    [[nodiscard]] QString headline() const;
    /// The rest of the block, a line for each of speeds, scores, senses and skills, each attack and each trait.
    [[nodiscard]] QStringList lines(const QLocale &locale) const;
};

/// The beasts of an edition's SRD, by name. Read on first use; safe from any thread.
[[nodiscard]] const QList<Beast> &openBeasts(Edition edition, const QLocale &locale);

} // namespace gamenight::character
