#include "slalom/model/skier.h"

#include <algorithm>
#include <cstdlib>

namespace gamenight::slalom {

void Skier::step(Steer steer, Pace pace)
{
    if (steer == Steer::Left) {
        lean = std::clamp(lean - 1, -fullLean, -1);
    } else if (steer == Steer::Right) {
        lean = std::clamp(lean + 1, 1, fullLean);
    } else if (lean != 0) {
        lean += lean < 0 ? 1 : -1;
    }
    const int percent = 100 - (100 - turningPercent) * std::abs(lean) / fullLean;
    place.x = std::clamp(place.x + pace.turnSpeed * lean / fullLean, fine(sideMargin), fine(fieldWidth - sideMargin));
    place.y += pace.speed * percent / 100;
}

} // namespace gamenight::slalom
