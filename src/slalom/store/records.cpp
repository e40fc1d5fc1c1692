#include "slalom/store/records.h"

#include "common/model/error.h"

#include <QScopeGuard>

#include <algorithm>

namespace gamenight::slalom {

Records::Records(const QString &dataDir, std::function<void()> onRated)
    : m_store(dataDir)
    , m_onRated(std::move(onRated))
{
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
    readEarlierLeader();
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
    m_rating.abandon();
    readMedals();
    m_table.clear();
    m_problem.clear();
    try {
        m_table = m_store.table(m_course);
    } catch (const Error &error) {
        m_problem = error.message();
    }
    if (std::ranges::all_of(m_table, &HighScore::isRated)) {
        return;
    }
    m_rating.start(
        [stored = m_table](const JobControl &control) {
            return rated(stored, [&control](double done) { control.report(done); });
        },
        [this](const JobResult<ScoreRows> &result) {
            m_table = result.value.value_or(m_table);
            if (m_onRated) {
                m_onRated();
            }
        });
}

void Records::readMedals()
{
    if (m_course.stage()) {
        m_tour = m_store.tourProgress();
    }
    const QDate day = m_course.day();
    for (int weekday = 0; day.isValid() && weekday < std::ssize(m_week); ++weekday) {
        const CourseId course = CourseId::ofDay(day.addDays(weekday + 1 - day.dayOfWeek()), m_course.level);
        m_week.at(static_cast<std::size_t>(weekday)) = m_store.medal(course);
    }
}

void Records::readEarlierLeader()
{
    m_earlierLeader.reset();
    CourseId earlier = m_course;
    if (--earlier.rules < earlier.info().firstRules) {
        return;
    }
    try {
        if (const ScoreRows scores = m_store.table(earlier); !scores.empty()) {
            m_earlierLeader = scores.front().replay;
        }
    } catch (const Error &) {
        // A course of those rules leads to the table, where the damage is reported.
        m_earlierLeader = Replay{earlier};
    }
}

bool Records::takeIfBest(const Replay &replay)
{
    const Result result = replay.play();
    const bool isBest = result.score > 0 && !replay.isPractice() && (!m_best || result.beats(m_best->play()));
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
