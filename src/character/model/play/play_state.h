#pragma once

#include <QMap>
#include <QStringList>

namespace gamenight::character {

enum class Vitality { Up, Dying, Stable, Dead };

/// What an evening has done to a character. It holds what was lost and spent rather than what is left, so it still fits
/// after a level is gained. Only the functions of this folder change it.
struct PlayState
{
    static constexpr int maxAmount = 9999;
    static constexpr int maxExperience = 9'999'999;
    static constexpr int deadlyExhaustion = 6;
    static constexpr int deathSavesToDecide = 3;

    Vitality vitality = Vitality::Up;
    /// Hit points lost, while it is up.
    int damage = 0;
    int temporary = 0;
    int deathSuccesses = 0;
    int deathFailures = 0;
    /// It dropped to 0 with the last event, so a feature may still keep it standing, with all that it had going.
    bool justFell = false;
    /// How often Relentless Rage was tried since the last rest.
    int relentlessSaves = 0;

    /// By the spelling of a ResourceKey. Below zero for a slot that was bought beyond the usual number.
    QMap<QString, int> spent;
    /// The ids of conditions, and of features and spells that are switched on: see influences.h.
    QStringList influences;
    /// How long those, and the spell that it concentrates on, still last. Absent while it is their usual duration.
    QMap<QString, int> turnsLeft;
    /// The ids of features that work once a turn, and of those without uses of their own that a long rest gives back.
    QStringList usedThisTurn;
    QStringList usedToday;
    /// The damage type that Transmuted Spell is readied for.
    QString transmutedTo;
    /// What a reaction takes off the next damage.
    int ward = 0;
    int exhaustion = 0;
    /// The id of a Wild Shape form, and by the 2014 rules the hit points that the form has lost.
    QString form;
    int formDamage = 0;
    /// A spell's id, and the DC of each save that damage has called for and that is yet to be made.
    QString concentration;
    QList<int> concentrationSaves;
    /// That spell was cast with Extended Spell.
    bool extended = false;

    bool inspiration = false;
    /// The sides of a Bardic Inspiration die that an ally has given it, or 0.
    int bardicDie = 0;
    int experience = 0;

    bool operator==(const PlayState &) const = default;
};

} // namespace gamenight::character
