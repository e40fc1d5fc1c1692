#pragma once

#include "common/model/random.h"
#include "slalom/model/course_id.h"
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
    [[nodiscard]] Gate placeGate(Pace pace);
    void skiSafeLine(Leg &leg);
    [[nodiscard]] std::optional<Child> placeChild(const Gate &gate);
    void plantFirs(Leg &leg);
    [[nodiscard]] bool leavesTheWayOpen(const Fir &fir, const Gate &gate) const;

    Mode m_mode;
    Tuning m_tuning;
    Random m_random;
    int m_number = 0;
    /// The start stands in for the gate before the first.
    Gate m_previous = {0, (fieldWidth - gateWidth) / 2};
    Skier m_skier;
    int m_tick = 0;
    /// The safe line of the leg being laid, a point a tick.
    std::vector<Point> m_line;
};

} // namespace gamenight::slalom
