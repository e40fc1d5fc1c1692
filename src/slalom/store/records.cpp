#include "slalom/store/records.h"

#include "common/model/error.h"

#include <QScopeGuard>

#include <algorithm>

namespace gamenight::slalom {

Records::Records(const QString &folder, const CourseId &course)
    : m_store(folder)
    , m_course(course)
{
    readTable();
}

std::optional<int> Records::rowOf(const HighScore &score) const
{
    return newestRowOf(score, m_table);
}

void Records::open(const CourseId &course, Keep keep)
{
    if (course != m_course) {
        m_best.reset();
    }
    m_course = course;
    m_keep = keep;
    readTable();
    const auto listed = std::ranges::find(m_table, course, [](const HighScore &score) { return score.replay.course; });
    if (listed != m_table.end()) {
        takeIfBest(listed->replay);
    }
    if (const std::optional<Replay> kept = m_store.best(course)) {
        takeIfBest(*kept);
    }
}

void Records::offerBest(const Replay &replay)
{
    if (takeIfBest(replay)) {
        storeBest();
    }
}

bool Records::file(const HighScore &score)
{
    // After a failure too: the file may have been damaged since it was read.
    const auto reread = qScopeGuard([this] { readTable(); });
    return m_store.file(score).has_value();
}

void Records::rename(const HighScore &score, const QString &player)
{
    const auto reread = qScopeGuard([this] { readTable(); });
    // Of two identical runs, the ghost is the first.
    const bool isGhost = m_best == score.replay && std::ranges::count(m_table, score) <= 1;
    m_store.rename(score, player);
    if (isGhost) {
        m_best->player = player;
        storeBest();
    }
}

QString Records::setTableAside()
{
    QString path = m_store.setAside(m_course);
    readTable();
    return path;
}

void Records::readTable()
{
    m_table.clear();
    m_problem.clear();
    try {
        m_table = m_store.table(m_course);
    } catch (const Error &error) {
        m_problem = error.message();
    }
}

bool Records::takeIfBest(const Replay &replay)
{
    const Result result = replay.play();
    const bool isBest = result.score > 0 && (!m_best || result.beats(m_best->play()));
    if (isBest) {
        m_best = replay;
    }
    return isBest;
}

void Records::storeBest() const
{
    if (m_keep == Keep::OnDisk) {
        m_store.keepBest(*m_best);
    }
}

} // namespace gamenight::slalom
