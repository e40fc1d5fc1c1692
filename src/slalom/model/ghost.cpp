#include "slalom/model/ghost.h"

#include <algorithm>

namespace gamenight::slalom {

Ghost::Ghost(Replay replay, const CourseId &beside, std::optional<int> jacket)
    : m_replay(std::move(replay))
    , m_jacket(jacket)
    , m_game(m_replay.course)
    , m_ownSpeed(tuning(m_replay.course.rules, m_replay.course.level).pace.speed)
    , m_otherSpeed(tuning(beside.rules, beside.level).pace.speed)
    , m_stepFrom(m_game.skier().place)
    , m_place(m_stepFrom)
    , m_before(m_stepFrom)
{
    m_result = m_replay.play([this](const SlalomGame &played) {
        if (std::ssize(m_gateTicks) < std::min(played.gatesBehind(), gatesPerRun)) {
            m_gateTicks.push_back(static_cast<int>(played.ticks() * m_ownSpeed / m_otherSpeed));
        }
    });
}

void Ghost::step()
{
    // Its own clock, multiplied by its speed to stay whole.
    const qint64 due = ++m_ticks * m_otherSpeed;
    while (!m_game.isOver() && m_game.ticks() * m_ownSpeed < due) {
        m_stepFrom = m_game.skier().place;
        m_replay.step(m_game);
    }
    const qint64 early = std::max<qint64>(0, m_game.ticks() * m_ownSpeed - due);
    const Point move = m_game.skier().place - m_stepFrom;
    m_before = m_place;
    m_place = m_game.skier().place - Point{move.x * early / m_ownSpeed, move.y * early / m_ownSpeed};
}

std::optional<int> Ghost::tickAt(int gate) const
{
    return gate < std::ssize(m_gateTicks) ? std::optional(m_gateTicks.at(static_cast<std::size_t>(gate)))
                                          : std::nullopt;
}

} // namespace gamenight::slalom
