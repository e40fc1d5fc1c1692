#include "slalom/model/field.h"

#include <algorithm>

namespace gamenight::slalom {

bool passesWithin(Point from, Point to, qint64 distance)
{
    // Far things leave here, which also keeps the products below within 64 bits.
    if (std::min(from.y, to.y) >= distance || std::max(from.y, to.y) <= -distance ||
        std::min(from.x, to.x) >= distance || std::max(from.x, to.x) <= -distance) {
        return false;
    }
    const auto dot = [](Point a, Point b) { return a.x * b.x + a.y * b.y; };
    const Point move = to - from;
    if (dot(from, move) >= 0) {
        return dot(from, from) < distance * distance;
    }
    if (dot(to, move) <= 0) {
        return dot(to, to) < distance * distance;
    }
    const qint64 cross = from.x * move.y - from.y * move.x;
    return cross * cross < distance * distance * dot(move, move);
}

} // namespace gamenight::slalom
