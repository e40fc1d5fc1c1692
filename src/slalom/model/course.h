#pragma once

#include "slalom/model/course_setter.h"

#include <deque>

namespace gamenight::slalom {

/// The ten legs of a run, or the stretch of an endless slope that is near the skier.
class Course
{
public:
    explicit Course(const CourseId &id);
    /// A course of one's own making. There is at least one leg, and they are numbered from 0.
    explicit Course(std::deque<Leg> legs);

    [[nodiscard]] const CourseId &id() const { return m_id; }
    [[nodiscard]] bool isEndless() const { return m_setter.has_value(); }
    /// From the top down.
    [[nodiscard]] const std::deque<Leg> &legs() const { return m_legs; }
    /// One of legs(), by its number.
    [[nodiscard]] const Leg &leg(int number) const;

    /// On an endless slope, lays what is coming into sight from this depth and forgets what has left it.
    void follow(qint64 depth);

private:
    CourseId m_id;
    std::deque<Leg> m_legs;
    std::optional<CourseSetter> m_setter;
};

} // namespace gamenight::slalom
