#include "slalom/model/course_setter.h"

#include "slalom/model/forester.h"

#include <algorithm>
#include <cstdlib>

namespace gamenight::slalom {
namespace {

// Lengths are in pixels.
/// Ticks run straight on each side of a gate. Two of these make a stroke.
constexpr int settlingTicks = (shortestStroke + 1) / 2;
/// A gate that comes too soon for the safe line moves down by steps of this.
constexpr int gateStretch = 10;
constexpr int endlessGainPerGate = 4;

/// A longer throw would be wound up before the child is in sight.
constexpr Span throwLengths = {90, 400};
constexpr int aimScatter = 30;
constexpr int aimStep = 5;
/// The first leg's child stands this far above its gate, and so winds up after the start.
constexpr int firstChildLead = 110;

} // namespace

CourseSetter::CourseSetter(const CourseId &id)
    : m_endless(id.info().endless)
    , m_tuning(tuning(id.rules, id.level))
    , m_random(id.seed * allLevels.size() + static_cast<quint64>(id.level))
{
    m_tuning.pace.tucks = id.info().tucks;
    if (id.rules > 1) {
        m_planner.emplace(id);
    }
}

Leg CourseSetter::next()
{
    Leg leg = {m_number, pace(), {}};
    if (m_planner) {
        layPlannedGate(leg, m_planner->next());
    } else {
        layLoneGate(leg);
    }
    m_previous = leg.gate;
    ++m_number;
    return leg;
}

Pace CourseSetter::pace() const
{
    Pace now = m_tuning.pace;
    if (m_endless) {
        now.speed = std::min(now.speed + m_number * endlessGainPerGate, m_tuning.topSpeed);
        now.turnSpeed = now.turnSpeed * now.speed / m_tuning.pace.speed;
    }
    return now;
}

void CourseSetter::layLoneGate(Leg &leg)
{
    const int drop = m_number == 0 ? firstGateDepth : m_random.between(m_tuning.drop.low, m_tuning.drop.high);
    const qint64 spareTicks = fine(drop) / leg.pace.speed - 2 * qint64{settlingTicks + 1};
    const auto reach = static_cast<int>(spareTicks * 100 / Skier::turningPercent * leg.pace.turnSpeed / finePerPixel);
    const int longest = std::min(m_tuning.shift.high, reach);
    const int shortest = std::min(m_tuning.shift.low, longest);
    std::vector<int> centres;
    for (int centre = gateCentres.low; centre <= gateCentres.high; ++centre) {
        const int shift = std::abs(centre - m_previous.centre());
        if (shift >= shortest && shift <= longest) {
            centres.push_back(centre);
        }
    }
    leg.gate = {m_previous.y + drop, m_random.pick(centres) - gateWidth / 2};

    const qint64 across = std::abs(fine(leg.gate.centre()) - m_skier.place.x);
    const int turnTicks = std::max(shortestStroke, static_cast<int>(across / leg.pace.turnSpeed));
    const auto descentTicks = static_cast<int>((fine(leg.gate.y) - m_skier.place.y) / leg.pace.speed);
    const int straightTicks = descentTicks - turnTicks * Skier::turningPercent / 100;
    // The first turn waits until its gate is in sight.
    const int earliest = m_number == 0 ? straightTicks / 2 : settlingTicks;
    takeSafeLine(leg, m_tick + m_random.between(earliest, std::max(earliest, straightTicks - settlingTicks)),
                 turnTicks);

    if (m_number > 0 && (m_number + 1) % m_tuning.gatesPerChild == 0) {
        leg.child = placeChild(leg.gate, (m_previous.y + leg.gate.y) / 2, Child::onTheSlope);
    }
    Forester(leg, m_previous, m_line, m_tuning).scatterFirs(m_random);
}

void CourseSetter::layPlannedGate(Leg &leg, const GatePlan &plan)
{
    leg.gate = {m_previous.y + plan.drop, plan.centre - gateWidth / 2};
    const auto needed = static_cast<int>(std::abs(fine(plan.centre) - m_skier.place.x) / leg.pace.turnSpeed);
    // No turn at all may come nearer to the middle than the shortest one.
    const int turnTicks = 2 * needed < shortestStroke ? 0 : std::max(shortestStroke, needed);
    const auto spareTicks = [&](int wait) {
        (void)trySafeLine(leg, m_tick + wait, turnTicks);
        return static_cast<int>(m_line.size()) - 1 - wait - turnTicks - settlingTicks;
    };
    int spare = spareTicks(settlingTicks);
    for (; spare < 0; spare = spareTicks(settlingTicks)) {
        leg.gate.y += gateStretch;
    }
    // The first turn waits until its gate is in sight.
    const int share = m_number == 0 ? m_random.between(50, 70) : m_random.between(15, 70);
    const int wait = settlingTicks + spare * share / 100;
    takeSafeLine(leg, m_tick + (spareTicks(wait) >= 0 ? wait : settlingTicks), turnTicks);

    if (plan.has(GatePlan::Snowball)) {
        const qint64 y = m_number == 0 ? leg.gate.y - firstChildLead : (m_previous.y + leg.gate.y) / 2;
        leg.child = placeChild(leg.gate, y, Child::onTheBank);
    }
    Forester forester(leg, m_previous, m_line, m_tuning);
    if (plan.has(GatePlan::Alley)) {
        forester.lineAlley();
    }
    forester.scatterFirs(m_random);
}

Steer CourseSetter::turnFor(const Gate &gate) const
{
    return fine(gate.centre()) < m_skier.place.x ? Steer::Left : Steer::Right;
}

Skier CourseSetter::trySafeLine(const Leg &leg, int turnAt, int turnTicks)
{
    const Steer turn = turnFor(leg.gate);
    Skier skier = m_skier;
    m_line = {skier.place};
    for (int tick = m_tick; skier.place.y < fine(leg.gate.y); ++tick) {
        skier.step(tick >= turnAt && tick < turnAt + turnTicks ? turn : Steer::None, leg.pace);
        m_line.push_back(skier.place);
    }
    leg.gate.cross(*std::prev(m_line.end(), 2), skier, leg.pace);
    return skier;
}

void CourseSetter::takeSafeLine(Leg &leg, int turnAt, int turnTicks)
{
    if (turnTicks > 0) {
        leg.safeLine = {{turnAt, turnFor(leg.gate)}, {turnAt + turnTicks, Steer::None}};
    }
    m_skier = trySafeLine(leg, turnAt, turnTicks);
    m_tick += static_cast<int>(m_line.size()) - 1;
}

std::optional<Child> CourseSetter::placeChild(const Gate &gate, qint64 y, int inset)
{
    const int wanted = (m_previous.centre() + gate.centre()) / 2 + m_random.between(-aimScatter, aimScatter);
    std::array sides = {Side::Left, Side::Right};
    m_random.shuffle(sides);

    for (const Side side : sides) {
        // As near to the obvious way down as the safe line allows: 0, -1, 1, -2, 2... steps away.
        for (int attempt = 0; attempt < 2 * fieldWidth / aimStep; ++attempt) {
            const int aim = wanted + aimStep * (attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2);
            const Child child = {side, y, aim, inset};
            const int length = side == Side::Left ? child.aim - child.x() : child.x() - child.aim;
            const auto hits = [&](Point from, Point to) { return child.hits(from, to, m_tuning.room); };
            if (length >= throwLengths.low && length <= throwLengths.high &&
                std::ranges::adjacent_find(m_line, hits) == m_line.end()) {
                return child;
            }
        }
    }
    return std::nullopt;
}

} // namespace gamenight::slalom
