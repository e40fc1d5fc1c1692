#include "slalom/model/par_finder.h"

#include <QScopedValueRollback>

#include <utility>

namespace gamenight::slalom {

ParFinder::ParFinder(std::function<void()> onFound)
    : m_onFound(std::move(onFound))
{
}

void ParFinder::search(const CourseId &course)
{
    if (std::exchange(m_course, course) == course) {
        return;
    }
    m_par.reset();
    m_job.start(
        [course](const JobControl &control) {
            return findPar(course, [&control](double done) { control.report(done); });
        },
        [this](const JobResult<std::optional<Par>> &result) {
            m_par = result.value.value_or(std::nullopt);
            if (!m_waiting) {
                m_onFound();
            }
        });
}

const std::optional<Par> &ParFinder::wait()
{
    const QScopedValueRollback waiting(m_waiting, true);
    m_job.finish();
    return m_par;
}

} // namespace gamenight::slalom
