#pragma once

#include "character/model/play/situation.h"
#include "character/model/rolls.h"
#include "dice/model/roll_request.h"

// What a click on a number asks of the dice tray, with all that the situation adds and the reasons for it.
namespace gamenight::character {

enum class RollKind {
    Other,
    SpellDamage,
    /// A spell's healing, from a slot whose level is the target.
    SpellHealing,
    /// Boon of Spell Recall: the d4 must show the target, which is the slot's level.
    SpellRecall,
    // The rest roll a d20.
    Check,
    Initiative,
    Attack,
    SpellAttack,
    Save,
    // These saves decide something by themselves: see settled().
    DeathSave,
    Concentration,
    /// Relentless Rage: the total must reach the target.
    StayingUp,
};

/// A request for the tray, with what the rules need to know once it is rolled.
struct PlayRoll : dice::RollRequest
{
    RollKind kind = RollKind::Other;
    int target = 0;
    /// Of a d20: all that follows it, as in "+5+1d4", and the least that it counts for.
    QString added = {};
    int d20AtLeast = 0;
    /// The ids of influences that end with this roll.
    QStringList usesUp = {};
    /// The ids of features that have changed it, and what its d20 showed if it is no longer rolled.
    QStringList amendedBy = {};
    std::optional<int> face = std::nullopt;
};

/// A check, a save or an attack with this bonus of the situation's sheet. `forced` replaces its own edge.
[[nodiscard]] PlayRoll d20Request(const Situation &now, const QString &name, const Number &bonus,
                                  std::optional<D20> forced = std::nullopt);
/// The same, with the damage that a hit offers: alone, with two hands, and with each feature that adds dice for free.
[[nodiscard]] PlayRoll attackRequest(const Situation &now, const AttackLine &attack,
                                     std::optional<D20> forced = std::nullopt);
/// Damage or healing.
[[nodiscard]] PlayRoll diceRequest(const Situation &now, const QString &name, const QString &expression);

/// A bonus of the sheet as it was built, as the situation has it.
[[nodiscard]] Number inPlay(const Situation &now, const Number &built);
/// Its roll.
[[nodiscard]] PlayRoll requestFor(const Situation &now, const QString &name, const Number &built,
                                  std::optional<D20> forced);

/// A save or a skill in each case that a feature helps with, and its label: "Against fear (Brave)".
using SituationalRolls = QList<std::pair<QString, Number>>;
[[nodiscard]] SituationalRolls situationalSaves(const Situation &now, Ability ability);
[[nodiscard]] SituationalRolls situationalChecks(const Situation &now, const SkillLine &skill);

} // namespace gamenight::character
