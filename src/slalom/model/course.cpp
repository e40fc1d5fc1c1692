#include "slalom/model/course.h"

namespace gamenight::slalom {

Course::Course(const CourseId &id)
    : m_id(id)
{
    CourseSetter setter(id);
    if (id.info().endless) {
        m_legs.push_back(setter.next());
        m_setter = setter;
        follow(0);
        return;
    }
    while (std::ssize(m_legs) < gatesPerRun) {
        m_legs.push_back(setter.next());
    }
}

Course::Course(std::deque<Leg> legs)
    : m_legs(std::move(legs))
{
}

const Leg &Course::leg(int number) const
{
    return m_legs.at(static_cast<std::size_t>(number - m_legs.front().number));
}

void Course::follow(qint64 depth)
{
    if (!m_setter) {
        return;
    }
    while (fine(m_legs.back().gate.y) < depth + fine(fieldHeight)) {
        m_legs.push_back(m_setter->next());
    }
    while (fine(m_legs.front().gate.y) < depth - fine(fieldHeight)) {
        m_legs.pop_front();
    }
}

} // namespace gamenight::slalom
