#pragma once

#include "character/model/resource.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>
#include <QLocale>
#include <QStringList>

namespace gamenight {
class JsonNode;
}

namespace gamenight::character {

inline constexpr std::size_t spellLevels = 9;

enum class SpellStatus {
    /// In the spellbook, but not prepared.
    InBook,
    /// A cantrip, or a spell of a class that does not prepare.
    Known,
    Prepared,
    /// Given by a feature, and not counted against those prepared.
    Granted,
};

/// A spell of the open rules or of a player's own. Ids and measures are kept as the rules files write them, in English;
/// the ...Text() methods give what the user reads, in the language of `locale`.
struct Spell
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Spell)

public:
    static constexpr int maxLevel = 9;

    QString id; ///< "fireball"
    QString name;
    int edition = 0;     ///< 2014 or 2024; 0 for homebrew, whose words are never translated.
    int level = 0;       ///< 0 for a cantrip.
    QString school;      ///< One of schools(), or empty.
    QStringList classes; ///< Ids of the classes that have it on their list.
    QString castingTime; ///< "action", "bonus action", "reaction", "10 minutes", or free text.
    QString range;       ///< "self", "touch", "60 feet", or free text.
    QString attackRange; ///< Of the attack that a spell of range "self" lets its caster make.
    QString components;  ///< Some of the letters "VSM".
    QString material;    ///< Named only where it has a price or is used up.
    QString duration;    ///< "instantaneous", "1 minute", "until dispelled", or free text.
    bool concentration = false;
    bool ritual = false;
    QString save;   ///< The ability that resists it ("dexterity"), or empty.
    QString attack; ///< "melee", "ranged", or empty.
    QString dice;   ///< The main roll of damage or healing at the spell's own level ("8d6", "1d4+1"), or empty.
    QString damage; ///< What the dice deal: a damage type ("fire"), "healing", or empty where it varies.
    QStringList otherDamage;   ///< The other types that it deals too, or can be made to deal.
    bool addsModifier = false; ///< The spellcasting ability's modifier is added to the dice.
    bool scales = false;       ///< A cantrip whose dice are doubled at level 5, tripled at 11 and quadrupled at 17.
    bool beams = false;        ///< A cantrip that gains attacks at those levels instead.
    int upcastEvery = 1;       ///< The slot levels that it takes to gain what `upcast` says.
    QString upcast;            ///< What a higher slot, or for a cantrip a higher level, adds.
    QString summary;
    QLocale locale = QLocale::c(); ///< That of the Rules that hold it.

    /// Reads one entry of a rules or homebrew file. Only "name" is required; the id defaults to the name's slug.
    [[nodiscard]] static Spell read(const JsonNode &node);
    [[nodiscard]] QJsonObject toJson() const;

    [[nodiscard]] static QStringList schools();

    /// The dice for a caster of this character level: "2d10" for Fire Bolt at level 5.
    [[nodiscard]] QString diceAt(int characterLevel) const;
    /// The dice with a slot of this level. They grow only where `upcast` starts with dice, such as "+1d6".
    [[nodiscard]] QString diceWithSlot(int slotLevel) const;
    /// How many attacks one casting makes at this character level: more than one only with `beams`.
    [[nodiscard]] int attacksAt(int characterLevel) const;

    /// None for a spell that takes longer than a turn.
    [[nodiscard]] ActionTime time() const;

    [[nodiscard]] QString nameText() const;
    [[nodiscard]] QString levelText() const; ///< "Cantrip", "Level 3"
    [[nodiscard]] QString schoolText() const;
    [[nodiscard]] QString castingTimeText() const;  ///< Says nothing of rituals.
    [[nodiscard]] QString rangeText() const;        ///< In metres in French, as in the French books.
    [[nodiscard]] QString componentsText() const;   ///< "V, S, M (a diamond worth 300 gp, used up)"
    [[nodiscard]] QString durationText() const;     ///< "Concentration, up to 1 minute"
    [[nodiscard]] QString saveOrAttackText() const; ///< "Dex save", "Ranged attack", or empty.
    [[nodiscard]] QString damageText() const;       ///< "fire", "healing", or empty.
    [[nodiscard]] QString summaryText() const;      ///< Holds the dice and the save: enough to play the spell.
    [[nodiscard]] QString upcastText() const;       ///< A whole sentence, to follow the summary, or empty.

    friend bool operator==(const Spell &, const Spell &) = default;
};

/// Every spell of the open rules of 2014 or 2024, by level and then id. Read on first use; safe from any thread.
[[nodiscard]] const QList<Spell> &openSpells(int edition);

} // namespace gamenight::character
