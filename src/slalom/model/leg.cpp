#include "slalom/model/leg.h"

#include <cstdlib>

namespace gamenight::slalom {

Crossing Gate::cross(Point from, Skier &skier, Pace pace) const
{
    const Point move = skier.place - from;
    const qint64 x = from.x + move.x * (fine(y) - from.y) / move.y;
    if (x <= fine(left) || x >= fine(right())) {
        return {};
    }
    if (x > fine(left + brushReach) && x < fine(right() - brushReach)) {
        return {true};
    }
    skier.momentum += pace.carries ? Skier::brushMomentum : 0;
    return {true, x < fine(centre()) ? Side::Left : Side::Right};
}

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
