#pragma once

#include "character/model/play/play_state.h"
#include "character/model/sheet.h"

namespace gamenight::character {

/// Holds the texts of play, for translation.
struct Play
{
    // Unqualified, which is how lupdate names it wherever a variable called "dice" makes it lose its way.
    Q_DECLARE_TR_FUNCTIONS(Play)
};

/// A condition, or a feature or spell that is switched on, and what it does.
struct Influence
{
    QString id;
    QString name;
    QString summary;
    bool isHarmful = false;
};

/// A character as it stands now: its state, and its sheet with all that the state changes.
struct Situation
{
    /// `built` is the sheet that the character has by these rules.
    Situation(const Character &character, Sheet built, Rules inForce);
    Situation(const Character &character, const Rules &inForce);

    Rules rules;
    QString who;
    PlayState state;
    Sheet sheet;
    /// The maximum before exhaustion lowers it, which PlayState::damage counts from.
    int fullHitPoints = 0;
    /// The bonus to each attack's damage, by its id, before the state changed it.
    QHash<QString, int> builtDamage;
    bool wearsArmor = false;
    bool wearsHeavyArmor = false;
    std::optional<Beast> form;
    QList<Influence> influences;

    // Each is the name of the cause, or empty.
    QString cannotAct;
    QString cannotCast;
    QString failsBodySaves;
    /// It adds a d4 to attacks and saves.
    QString blessing;
    /// What a hit with a spell that is not among the attacks adds.
    QList<ExtraDamage> spellHitDamage;

    [[nodiscard]] bool is2014() const { return rules.edition() == Edition::Srd2014; }
    [[nodiscard]] bool isUp() const { return state.vitality == Vitality::Up; }
    /// Its own, whatever its form.
    [[nodiscard]] int hitPoints() const;
    /// By the 2014 rules a form has hit points of its own.
    [[nodiscard]] std::optional<int> formHitPoints() const;
    [[nodiscard]] int left(const ResourceKey &key) const;
    [[nodiscard]] bool isOn(QLatin1StringView id) const;
    /// Null if it has none.
    [[nodiscard]] const FeatureLine *feature(QLatin1StringView id) const;
    /// The name of the spell that it concentrates on, or empty.
    [[nodiscard]] QString concentration() const;
    [[nodiscard]] QString spellName(const QString &id) const;
};

/// The state after an event, and what to tell the player. The functions that give one throw Error for an event that
/// cannot happen now.
struct Played
{
    PlayState state;
    QStringList news = {};
};

} // namespace gamenight::character
