#pragma once

#include "character/model/ability.h"

namespace gamenight::character {

/// Names one number of the sheet. Its spelling is what a character's file holds for an override: "slots.3".
class NumberKey
{
public:
    enum class Kind {
        None,
        // There is one of each of these.
        Proficiency,
        HitPoints,
        ArmorClass,
        Initiative,
        Speed,
        PassivePerception,
        AttacksPerAction,
        Carrying,
        PactSlots,
        Attunement,
        DeathSave,
        Concentration,
        // Of an ability.
        Score,
        Modifier,
        Check,
        Save,
        SpellDc,
        SpellAttack,
        // Of an id.
        Skill,
        Attack,
        Damage,
        SenseOrSpeed,
        // Of a spell level.
        SpellSlots,
        // Of a feature's path.
        Uses,
        Points,
        Amount,
        FeatureDc,
        Feet,
    };

    NumberKey() = default;
    explicit NumberKey(Kind kind, const QString &subject = {});
    NumberKey(Kind kind, Ability ability);
    [[nodiscard]] static NumberKey spellSlots(int level);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isEmpty() const { return m_kind == Kind::None; }
    [[nodiscard]] const QString &spelling() const { return m_spelling; }
    /// For Character::setOverride(), which also takes the keys of numbers that the sheet has not just now.
    operator const QString &() const { return m_spelling; }

    bool operator==(const NumberKey &) const = default;

private:
    Kind m_kind = Kind::None;
    QString m_spelling;
};

/// Names something that is spent and regained. It stays the same when a level is gained or the language changes.
class ResourceKey
{
public:
    enum class Kind { SpellSlot, PactSlot, HitDie, Feature, Item };

    ResourceKey() = default;
    [[nodiscard]] static ResourceKey spellSlot(int level) { return {Kind::SpellSlot, level, {}}; }
    [[nodiscard]] static ResourceKey pactSlot() { return {Kind::PactSlot, 0, {}}; }
    [[nodiscard]] static ResourceKey hitDie(int sides) { return {Kind::HitDie, sides, {}}; }
    [[nodiscard]] static ResourceKey feature(const QString &path) { return {Kind::Feature, 0, path}; }
    /// The charges of the possession with this serial.
    [[nodiscard]] static ResourceKey item(int serial) { return {Kind::Item, serial, {}}; }

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// The slot's level, the die's sides or the item's serial.
    [[nodiscard]] int number() const { return m_number; }
    /// For files: "slot.3", "pact", "hit-die.8", "item.12", "classes/barbarian/rage".
    [[nodiscard]] QString spelling() const;

    bool operator==(const ResourceKey &) const = default;

private:
    ResourceKey(Kind kind, int number, QString path);

    Kind m_kind = Kind::Feature;
    int m_number = 0;
    QString m_path;
};

} // namespace gamenight::character
