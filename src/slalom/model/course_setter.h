#pragma once

#include "common/model/random.h"
#include "slalom/model/course_id.h"
#include "slalom/model/gate_planner.h"
#include "slalom/model/leg.h"

namespace gamenight::slalom {

/// Lays a course, leg by leg. It skis each leg first, with the game's own physics and keys that a person could press,
/// and then keeps firs and snowballs off that safe line. So every seed gives a course that can be finished.
class CourseSetter
{
public:
    explicit CourseSetter(const CourseId &id);

    [[nodiscard]] Leg next();

private:
    [[nodiscard]] Pace pace() const;
    /// Version 1 of the rules.
    void layLoneGate(Leg &leg);
    void layPlannedGate(Leg &leg, const GatePlan &plan);
    /// Skis to the gate with one turn, from that tick and for so many. Changes nothing but m_line.
    [[nodiscard]] Skier trySafeLine(const Leg &leg, int turnAt, int turnTicks);
    void takeSafeLine(Leg &leg, int turnAt, int turnTicks);
    [[nodiscard]] Steer turnFor(const Gate &gate) const;
    [[nodiscard]] std::optional<Child> placeChild(const Gate &gate, qint64 y, int inset);

    bool m_endless;
    Tuning m_tuning;
    Random m_random;
    /// None in version 1.
    std::optional<GatePlanner> m_planner;
    int m_number = 0;
    /// The start stands in for the gate before the first.
    Gate m_previous = {0, (fieldWidth - gateWidth) / 2};
    Skier m_skier;
    int m_tick = 0;
    /// The safe line of the leg being laid, a point a tick.
    std::vector<Point> m_line;
};

} // namespace gamenight::slalom
