#pragma once

#include "character/model/play/actions.h"

// Features that give back slots or points, or trade one for the other.
namespace gamenight::character {

[[nodiscard]] bool isRecovery(const FeatureLine &feature);
/// Gives the action its deeds, or throws Error with the reason why it has none.
void planRecovery(const Situation &now, const FeatureLine &feature, PlayAction &action);

} // namespace gamenight::character
