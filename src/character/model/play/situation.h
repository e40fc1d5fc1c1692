#pragma once

#include "character/model/play/play_state.h"
#include "character/model/sheet.h"

#include <functional>

namespace gamenight::character {

/// Holds the texts of play, for translation.
struct Play
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Play)
};

/// A condition, or a feature or spell that is switched on, and what it does.
struct Influence
{
    QString id;
    QString name;
    QString summary;
    bool isHarmful = false;
};

/// A die that a spell adds to a d20, or takes from it.
struct ExtraDie
{
    /// Of the influence, and its name.
    QString id;
    QString cause;
    /// "+1d4".
    QString term;
    /// Those of the numbers that take it.
    QList<NumberKey::Kind> kinds;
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
    QList<ExtraDie> extraDice;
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
    [[nodiscard]] bool has(QLatin1StringView featureId) const { return feature(featureId) != nullptr; }
    /// Whether that magic item works now: attuned if it must be, else worn.
    [[nodiscard]] bool uses(QLatin1StringView itemId) const;
    /// What that feature spends. A key of nothing if it has no such feature.
    [[nodiscard]] ResourceKey poolOf(QLatin1StringView featureId) const;
    /// The id of a chosen option that ends so, without that ending: "red" for "-ancestor". Empty if there is none.
    [[nodiscard]] QString picked(QLatin1StringView ending) const;
    [[nodiscard]] int modifier(Ability ability) const { return sheet.abilities[ability].modifier.value; }
    /// With another state, but the numbers of this one: for the next step of one event.
    [[nodiscard]] Situation with(const PlayState &other) const;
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

using PlayEvent = std::function<Played(const Situation &)>;

/// Runs a second event on what the first left.
[[nodiscard]] Played followed(const Situation &now, const Played &first, const PlayEvent &second);

} // namespace gamenight::character
