#pragma once

#include "character/model/play/actions.h"

// What changes a roll after it is seen: Indomitable, Seeking and Empowered Spell, a bard's die, inspiration.
namespace gamenight::character {

/// Nothing if this feature cannot change that roll. `pay` may throw Error.
[[nodiscard]] std::optional<Deed> secondChance(const Situation &now, const FeatureLine &feature, const LastRoll &last,
                                               const PlayEvent &pay);
/// Whether it costs nothing if the roll fails even so, and has just been added to it.
[[nodiscard]] bool mayBeRefunded(const Situation &now, const FeatureLine &feature, const LastRoll &last);

/// For the inspiration and the bard's die that the character holds.
[[nodiscard]] QList<PlayAction> inspirationActions(const Situation &now, const Recent &recent);

} // namespace gamenight::character
