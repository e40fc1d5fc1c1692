#pragma once

#include "character/model/play/actions.h"

// A click on a Metamagic option, or on Overchannel, readies it. The next spell that it can alter pays for it.
// Those that follow a roll, Empowered and Seeking Spell, are in second_chances.h.
namespace gamenight::character {

[[nodiscard]] bool altersSpells(const QString &featureId);
/// The ways to ready it. Throws Error if it could not be paid for.
[[nodiscard]] QList<Deed> waysToReady(const Situation &now, const FeatureLine &option);

/// What the readied options do to one spell, cast with a slot of one level. Often nothing.
class Alteration
{
public:
    Alteration(const Situation &now, const SpellLine &line, int level);

    [[nodiscard]] SpellLine line() const;
    /// Of a cantrip that is among the attacks.
    [[nodiscard]] AttackLine of(AttackLine attack) const;
    /// Moves it to its part of the turn, and shows the price.
    void mark(PlayAction &action) const;
    /// Adds the price and the effects to a deed that casts it. Throws Error if too few points are left.
    void apply(Deed &deed) const;

private:
    [[nodiscard]] bool fits(const QString &optionId) const;
    [[nodiscard]] bool takes(QLatin1StringView optionId) const;
    [[nodiscard]] bool hasOneTarget() const;
    [[nodiscard]] bool isFirstFree() const;
    [[nodiscard]] int price() const;
    /// What a change of type does to the bonus of Elemental Affinity.
    [[nodiscard]] int damageChange() const;
    [[nodiscard]] QString effectOf(const QString &optionId) const;
    [[nodiscard]] int extendedTurns() const;
    void overchannel(Deed &deed) const;

    const Situation &m_now;
    const SpellLine &m_line;
    int m_level;
    QList<const FeatureLine *> m_options;
};

} // namespace gamenight::character
