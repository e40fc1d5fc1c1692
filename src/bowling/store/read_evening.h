#pragma once

#include "bowling/model/evening.h"

namespace gamenight::bowling {

class ClubStore;

/// What the club's other games say of a sheet's bowlers. The sheet's own games are not read.
[[nodiscard]] Evening readEvening(ClubStore &club, const Sheet &sheet);

} // namespace gamenight::bowling
