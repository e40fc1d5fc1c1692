#include "character/model/number.h"

#include <algorithm>
#include <numeric>

namespace gamenight::character {

int Number::computed() const
{
    return sumOf(parts);
}

int sumOf(const Parts &parts)
{
    // Far beyond any real sheet, and small enough that a product with a level or a weight still fits.
    constexpr qint64 limit = 99'990;
    const qint64 sum = std::accumulate(parts.begin(), parts.end(), qint64(0),
                                       [](qint64 total, const Number::Part &part) { return total + part.value; });
    return static_cast<int>(std::clamp(sum, -limit, limit));
}

} // namespace gamenight::character
