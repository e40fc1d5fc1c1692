#include "slalom/model/skier.h"

#include <algorithm>
#include <cstdlib>

namespace gamenight::slalom {

void Skier::step(Steer steer, Pace pace)
{
    const Steer turn = untucked(steer);
    if (turn == Steer::Left) {
        lean = std::clamp(lean - 1, -fullLean, -1);
    } else if (turn == Steer::Right) {
        lean = std::clamp(lean + 1, 1, fullLean);
    } else if (lean != 0) {
        lean += lean < 0 ? 1 : -1;
    }
    if (pace.tucks) {
        crouch = std::clamp(crouch + (isTucked(steer) ? 1 : -1), 0, fullCrouch);
    }
    if (lean != 0) {
        const int grip = 100 - (100 - tuckTurnPercent) * crouch / fullCrouch;
        const int across = pace.turnSpeed * lean / fullLean * grip / 100;
        place.x = std::clamp(place.x + across, fine(sideMargin), fine(fieldWidth - sideMargin));
    }
    const int descent = speed(pace);
    place.y += descent;
    if (pace.carries) {
        const int limit = lean == 0 ? straightMomentum : turningMomentum;
        momentum += static_cast<int>(qint64{limit - momentum} * descent / fine(momentumMemory));
    }
}

int Skier::speed(Pace pace) const
{
    const int percent = 100 - (100 - turningPercent) * std::abs(lean) / fullLean;
    const int tuckPercent = 100 + (tuckSpeedPercent - 100) * crouch / fullCrouch;
    const qint64 plain = pace.speed * percent / 100;
    return static_cast<int>(plain * (momentumUnit + momentum) * tuckPercent / (qint64{100} * momentumUnit));
}

} // namespace gamenight::slalom
