#pragma once

#include "character/model/engine/build.h"

namespace gamenight::character {

/// Adds up the effects in force on a number, and names each part.
class Calculator
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Calculator)

public:
    explicit Calculator(const Build &build);

    [[nodiscard]] const Build &build() const { return m_build; }
    [[nodiscard]] const Number &speed() const { return m_speed; }
    /// Whether its armour is too heavy for its strength.
    [[nodiscard]] bool isSlowed() const { return m_tags.contains(QLatin1StringView("slowed")); }

    [[nodiscard]] Number::Part modifierPart(Ability ability) const;
    [[nodiscard]] Number::Part proficiencyPart() const;
    /// `tags` are those of the check or attack in hand, beside the character's own. "this" holds if the first of them,
    /// an attack's id, is the owner's.
    [[nodiscard]] bool holds(const Condition &condition, const Gained &owner, const QStringList &tags) const;
    [[nodiscard]] bool hasTrait(Trait trait, const QStringList &tags = {}) const;
    /// The formula's addends; those that are no ability and not the proficiency bonus take this label.
    [[nodiscard]] Parts partsOf(const Formula &formula, const Gained &owner, const QString &label) const;
    [[nodiscard]] Parts bonuses(const QString &target, const QStringList &tags = {}) const;
    /// The best of the bases whose condition holds, or the fallback if there is none; then the bonuses.
    [[nodiscard]] Parts total(const QString &target, const Parts &fallback, const QStringList &tags = {}) const;
    /// Likewise, but a base counts only where it beats `usual`.
    [[nodiscard]] Parts atLeast(const QString &target, const Parts &usual, const QStringList &tags = {}) const;
    [[nodiscard]] Parts armorClassParts() const;
    /// The number, with all that changes its d20. `targets` are what effects call it: "skill.stealth", "checks".
    [[nodiscard]] Number asRoll(Number number, std::optional<Ability> ability, const QStringList &targets,
                                const QStringList &tags) const;

private:
    [[nodiscard]] bool hasTag(QStringView tag) const;
    [[nodiscard]] Parts bestBase(const QString &target, Parts best, const QStringList &tags) const;
    [[nodiscard]] FormulaInputs inputsFor(const Gained &owner) const;

    const Build &m_build;
    FormulaInputs m_inputs;
    QStringList m_tags;
    Number m_speed;
};

// Each fills its part of the sheet.
void deriveNumbers(const Calculator &calculator, Sheet &sheet);
void deriveSpells(const Calculator &calculator, Sheet &sheet);
void deriveAttacks(const Calculator &calculator, Sheet &sheet);
void deriveFeatures(const Calculator &calculator, Sheet &sheet);
void deriveBeasts(const Calculator &calculator, Sheet &sheet);

} // namespace gamenight::character
