#pragma once

#include "common/model/random.h"
#include "slalom/model/leg.h"
#include "slalom/model/level.h"

namespace gamenight::slalom {

/// Plants the firs of one leg: off its safe line, out of the corridor between its gates, and hiding nothing that the
/// player must see.
class Forester
{
public:
    /// The line has a point for each tick. All four must outlive the forester.
    Forester(Leg &leg, const Gate &previous, const std::vector<Point> &safeLine, const Tuning &tuning);

    /// A row on each side of the way, as near to it as firs may stand.
    void lineAlley();
    /// As many more as the level has.
    void scatterFirs(Random &random);

private:
    bool plant(const Fir &fir);
    [[nodiscard]] bool leavesTheWayOpen(const Fir &fir) const;

    Leg &m_leg;
    const Gate &m_previous;
    const std::vector<Point> &m_safeLine;
    const Tuning &m_tuning;
    int m_drop;
};

} // namespace gamenight::slalom
