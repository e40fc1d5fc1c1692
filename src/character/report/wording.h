#pragma once

#include "character/model/sheet.h"

#include <QCoreApplication>

namespace gamenight::character {

/// A label, and what it introduces.
struct Fact
{
    QString label;
    QString text;
};

/// The phrases that the window, the printed sheet and the text for a chat have in common.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Wording)

public:
    /// How a number is written.
    enum class Unit { Plain, Bonus, Distance, Weight };

    /// One of the numbers that head a sheet.
    struct Vital
    {
        QString label;
        Number number;
        Unit unit = Unit::Plain;
    };

    /// An overridden number carries an asterisk.
    [[nodiscard]] static QString number(const Number &number, Unit unit = Unit::Plain);
    /// Plain text for a tooltip: a line for each part, the total, and the override if any.
    [[nodiscard]] static QString explanation(const Number &number, Unit unit);
    /// The same, before it is made one text.
    [[nodiscard]] static QList<Fact> steps(const Number &number, Unit unit);
    [[nodiscard]] static QString overrideLegend();
    /// Those parts that are not empty, with dots between them.
    [[nodiscard]] static QString joined(QStringList parts);
    [[nodiscard]] static QString line(const Fact &fact);

    /// Never empty.
    [[nodiscard]] static QString name(const Character &character);
    /// "Level 9 Wizard", "Paladin 6 / Warlock 2". Empty without a class.
    [[nodiscard]] static QString career(const Character &character, const Rules &rules);
    /// "Level 9 Wizard (Evoker) · Elf · Sage".
    [[nodiscard]] static QString headline(const Sheet &sheet);
    /// The player, the alignment, the size and the edition.
    [[nodiscard]] static QString byline(const Character &character, const Sheet &sheet);
    [[nodiscard]] static QString editionName(Edition edition);
    [[nodiscard]] static QString trainingName(Training training);
    /// "Bonus action". Empty for what takes no part of a turn.
    [[nodiscard]] static QString timeName(ActionTime time);
    /// A choice's title and how far it has got: "Skills 1/2".
    [[nodiscard]] static QString progress(const Choice &choice);
    /// Tells a new player which scores the class relies on. Empty without a class.
    [[nodiscard]] static QString keyAbilities(const Character &character, const Rules &rules);

    /// Armour class, initiative, speed, proficiency and passive perception.
    [[nodiscard]] static QList<Vital> vitals(const Sheet &sheet);
    /// Languages, training and defences: those that it has.
    [[nodiscard]] static QList<Fact> training(const Sheet &sheet);

    /// "+5", or "DC 13 Dex".
    [[nodiscard]] static QString toHit(const AttackLine &attack);
    /// "1d8+3", with an asterisk if overridden.
    [[nodiscard]] static QString damageDice(const AttackLine &attack);
    /// "1d8+3 slashing".
    [[nodiscard]] static QString damage(const AttackLine &attack);
    /// "Javelin ×8", "Chain Mail (equipped)".
    [[nodiscard]] static QString item(const ItemLine &item);
    /// In the largest coin up to gold that makes it whole. Empty for none.
    [[nodiscard]] static QString price(int copper);
    /// "12 gp, 5 sp", or empty.
    [[nodiscard]] static QString purse(const Inventory &inventory);
    /// "Carrying 65 lb".
    [[nodiscard]] static QString load(const Sheet &sheet);

    /// "Cantrips", "Level 3".
    [[nodiscard]] static QString spellLevel(int level);
    /// Time, range, components and duration.
    [[nodiscard]] static QString spellMeasures(const Spell &spell);
    /// "Dex save · 8d6 fire", with this caster's numbers.
    [[nodiscard]] static QString spellRolls(const SpellLine &line, const Sheet &sheet);
    [[nodiscard]] static QString spellEffect(const Spell &spell);
    /// Empty for a spell that is simply known.
    [[nodiscard]] static QString spellStatus(const SpellLine &line);
};

} // namespace gamenight::character
