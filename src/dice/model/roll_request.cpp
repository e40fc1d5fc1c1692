#include "dice/model/roll_request.h"

namespace gamenight::dice {

Natural RollRequest::naturalOf(const Roll &result) const
{
    const std::optional<int> face = result.natural();
    const bool isAttack = criticalFrom > 0;
    if (face == 1) {
        return isAttack ? Natural::Miss : Natural::One;
    }
    if (isAttack && face >= criticalFrom) {
        return Natural::CriticalHit;
    }
    return face == edgeSides ? Natural::Twenty : Natural::Ordinary;
}

} // namespace gamenight::dice
