#pragma once

#include "character/model/engine/gatherer.h"

namespace gamenight::character {

/// Fills Build::carried, and gains what is worn, held and attuned. Starting gear is put on as it comes.
void outfit(Build &build, Gatherer &gatherer);

/// Brings Build::carried into step with the inventory, after gear that came too late to be put on.
void listLateGear(Build &build);

} // namespace gamenight::character
