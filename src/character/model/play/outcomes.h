#pragma once

#include "character/model/play/actions.h"

// What a roll does to the one who rolled it, once it has come up.
namespace gamenight::character {

struct Settled
{
    Played played;
    LastRoll last;
};

/// After what was paid for it: ends what was readied for the roll, then applies what its result decides, such as a
/// death save or the start of a fight.
[[nodiscard]] Settled settled(const Situation &now, const Played &paid, const PlayRoll &request,
                              const dice::Roll &roll);
/// One of its follow-ups was rolled.
[[nodiscard]] Played followUpRolled(const Situation &now, const dice::FollowUp &offer, const dice::Roll &roll);

/// Within what a state can hold, of either sign.
[[nodiscard]] int totalOf(const dice::Roll &roll);

} // namespace gamenight::character
