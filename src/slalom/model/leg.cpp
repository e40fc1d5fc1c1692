#include "slalom/model/leg.h"

#include <cstdlib>

namespace gamenight::slalom {

qint64 Child::throwDepth() const
{
    return fine(y) - fine(std::abs(aim - x())) * 100 / ballPercent;
}

Point Child::ball(qint64 depth) const
{
    const qint64 beyondAim = (depth - fine(y)) * ballPercent / 100;
    return {fine(aim) + (side == Side::Left ? beyondAim : -beyondAim), fine(y)};
}

bool Child::hits(Point from, Point to, int room) const
{
    return to.y >= throwDepth() &&
           passesWithin(from - ball(from.y), to - ball(to.y), fine(skierRadius + snowballRadius + room));
}

} // namespace gamenight::slalom
