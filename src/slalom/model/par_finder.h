#pragma once

#include "common/model/job.h"
#include "slalom/model/medals.h"

namespace gamenight::slalom {

/// Searches a course in the background, so that a run can start before its medal times are known.
class ParFinder
{
public:
    explicit ParFinder(std::function<void()> onFound);

    /// Forgets the last course, unless this is the same.
    void search(const CourseId &course);
    /// None until the search has ended, and on an endless slope.
    [[nodiscard]] const std::optional<Par> &found() const { return m_par; }
    /// For those who cannot go on without. It does not call onFound.
    const std::optional<Par> &wait();

private:
    std::function<void()> m_onFound;
    std::optional<CourseId> m_course;
    std::optional<Par> m_par;
    bool m_waiting = false;
    Job m_job;
};

} // namespace gamenight::slalom
