#pragma once

#include "common/model/random.h"
#include "slalom/model/course_id.h"

namespace gamenight::slalom {

/// Which course comes next, for each thing that the player can ask for.
class CoursePicker
{
public:
    /// The seed that was asked for, if one was, lays the first course. The other seeds the choice of those after.
    CoursePicker(std::optional<quint64> askedSeed, quint64 chanceSeed);

    [[nodiscard]] CourseId first(Level level);
    [[nodiscard]] CourseId inMode(Mode mode, Level level, QDate today, int stage);
    [[nodiscard]] CourseId onLevel(const CourseId &current, Level level);
    /// A new one of the same kind. A day has no other, so it gives way to a plain slalom.
    [[nodiscard]] CourseId after(const CourseId &current);
    [[nodiscard]] std::vector<quint64> seeds(int count);

private:
    [[nodiscard]] CourseId random(Level level, Mode mode);

    std::optional<quint64> m_askedSeed;
    Random m_random;
};

} // namespace gamenight::slalom
