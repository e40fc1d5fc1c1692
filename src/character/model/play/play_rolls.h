#pragma once

#include "character/model/play/situation.h"
#include "character/model/rolls.h"
#include "dice/model/roll_request.h"

// What a click on a number asks of the dice tray, with all that the situation adds and the reasons for it.
namespace gamenight::character {

/// A check, a save or an attack with this bonus of the situation's sheet. `forced` replaces its own edge.
[[nodiscard]] dice::RollRequest d20Request(const Situation &now, const QString &name, const Number &bonus,
                                           std::optional<D20> forced = std::nullopt);
/// The same, with the damage that a hit offers: alone, with two hands, and with each feature that adds dice for free.
[[nodiscard]] dice::RollRequest attackRequest(const Situation &now, const AttackLine &attack,
                                              std::optional<D20> forced = std::nullopt);
/// Damage or healing.
[[nodiscard]] dice::RollRequest diceRequest(const Situation &now, const QString &name, const QString &dice);

/// The roll of a bonus of the sheet as it was built, with what the situation makes of it.
[[nodiscard]] dice::RollRequest requestFor(const Situation &now, const QString &name, const Number &built,
                                           std::optional<D20> forced);

/// The bonus of this save against each thing that a feature gives advantage on, with its label: "Against fear (Brave)".
[[nodiscard]] QList<std::pair<QString, Number>> situationalSaves(const Situation &now, Ability ability);

/// Whether this feature's dice can be added to a hit of this attack, at no cost.
[[nodiscard]] bool addsToHit(const Situation &now, const FeatureLine &feature, const AttackLine &attack);

} // namespace gamenight::character
