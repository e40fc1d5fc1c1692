#include "slalom/model/gate_planner.h"

#include "slalom/model/tour.h"

#include <algorithm>

namespace gamenight::slalom {
namespace {

/// Each drop grows by this percentage of its gate's shift, which is about what the turn takes.
constexpr int dropPerShift = 85;

} // namespace

GatePlanner::GatePlanner(const CourseId &id)
    : m_random(~id.seed)
    , m_childRandom(id.seed ^ 0x5a5a5a5aU)
{
    if (const std::optional<int> stage = id.stage()) {
        m_planned.assign(tourStage(*stage).gates.begin(), tourStage(*stage).gates.end());
        return;
    }
    m_childrenInTen = tuning(id.rules, id.level).childrenInTenGates;
    addGate({}, m_random.below(2) == 0 ? -1 : 1, {80, 155});
    m_planned.front().drop = firstGateDepth;
}

GatePlan GatePlanner::next()
{
    if (m_planned.empty()) {
        if (m_pack.empty()) {
            m_pack = {Figure::Zigzag, Figure::Staircase, Figure::Flush, Figure::Traverse, Figure::Alley};
            m_random.shuffle(m_pack);
        }
        addFigure(m_pack.back());
        m_pack.pop_back();
    }
    GatePlan plan = m_planned.front();
    m_planned.pop_front();

    if (m_childPack.empty()) {
        m_childPack.assign(static_cast<std::size_t>(m_childrenInTen), GatePlan::Snowball);
        m_childPack.resize(gatesPerRun, GatePlan::Plain);
        m_childRandom.shuffle(m_childPack);
    }
    plan.extras = static_cast<GatePlan::Extra>(plan.extras | m_childPack.back());
    m_childPack.pop_back();
    return plan;
}

void GatePlanner::addFigure(Figure figure)
{
    const int inwards = m_centre < fieldWidth / 2 ? 1 : -1;
    switch (figure) {
    case Figure::Zigzag:
        addGate({135, 175}, inwards, {150, 240});
        addGate({135, 175}, -inwards, {150, 240});
        break;
    case Figure::Staircase:
        for (int direction = makeRoom(3 * 90), steps = 3; steps > 0; --steps) {
            addGate({150, 175}, direction, {90, roomTowards(direction) / steps});
        }
        break;
    case Figure::Flush:
        // Near enough to one line for a bold skier to take them straight.
        for (const int direction : {inwards, -inwards, inwards}) {
            addGate({150, 165}, direction, {70, 80});
        }
        break;
    case Figure::Traverse:
        addGate({150, 190}, makeRoom(270), {270, 310});
        break;
    case Figure::Alley:
        addGate({400, 450}, roomTowards(m_direction) >= 30 ? m_direction : inwards, {30, 60}, GatePlan::Alley);
        break;
    }
}

int GatePlanner::makeRoom(int room)
{
    const int inwards = m_centre < fieldWidth / 2 ? 1 : -1;
    const int missing = room - roomTowards(inwards);
    if (missing <= 0) {
        return inwards;
    }
    // A gate on the far side makes a better turn than a small step to the near one.
    const int side = missing < 70 ? inwards : -inwards;
    const int least = room - roomTowards(-side);
    addGate({145, 180}, side, {least, roomTowards(side)});
    return -side;
}

void GatePlanner::addGate(Span drop, int direction, Span shift, GatePlan::Extra extras)
{
    const int longest = std::min(shift.high, roomTowards(direction));
    const int across = m_random.between(std::min(shift.low, longest), longest);
    m_centre += direction * across;
    m_direction = direction;
    m_planned.push_back({m_random.between(drop.low, drop.high) + across * dropPerShift / 100, m_centre, extras});
}

int GatePlanner::roomTowards(int direction) const
{
    return direction < 0 ? m_centre - gateCentres.low : gateCentres.high - m_centre;
}

} // namespace gamenight::slalom
