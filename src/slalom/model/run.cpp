#include "slalom/model/run.h"

#include <algorithm>

namespace gamenight::slalom {
namespace {

constexpr std::chrono::nanoseconds tickLength = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
/// To the top of the field, and some more.
constexpr qint64 trailLength = fine(skierRow + 60);

} // namespace

Run::Run(const CourseId &course, std::vector<Ghost> ghosts)
    : m_game(course)
    , m_replay{course}
    , m_ghosts(std::move(ghosts))
    , m_trail(2, m_game.skier())
{
}

void Run::start()
{
    if (m_phase == Phase::Ready || m_phase == Phase::Paused) {
        enter(Phase::Countdown);
    }
}

void Run::pause()
{
    if (m_phase == Phase::Ending) {
        enter(Phase::Ended);
    } else if (needsTime()) {
        m_replay.pauses += m_phase == Phase::Skiing && m_game.ticks() > 0 ? 1 : 0;
        enter(Phase::Paused);
    }
}

bool Run::throwSnowball(int x, qint64 y)
{
    const bool thrown = m_phase == Phase::Skiing && m_game.throwSnowball(x, y);
    if (thrown) {
        m_replay.throws.push_back({m_game.ticks(), x, y});
    }
    return thrown;
}

void Run::advance(std::chrono::nanoseconds elapsed, const Pilot &pilot)
{
    if (!needsTime()) {
        return;
    }
    m_unspent += std::min<std::chrono::nanoseconds>(elapsed, longestFrame);
    for (; m_unspent >= tickLength; m_unspent -= tickLength) {
        tick(pilot);
    }
}

bool Run::needsTime() const
{
    return m_phase == Phase::Countdown || m_phase == Phase::Skiing || m_phase == Phase::Ending;
}

int Run::countdown() const
{
    return m_phase == Phase::Countdown ? countdownBeats - m_phaseTicks / ticksPerBeat : 0;
}

double Run::blend() const
{
    const bool moving = (m_phase == Phase::Skiing && m_phaseTicks > 0) || m_phase == Phase::Ending;
    return moving ? std::chrono::duration<double>(m_unspent) / tickLength : 1;
}

double Run::ending() const
{
    if (m_phase == Phase::Ending) {
        return (m_phaseTicks + blend()) / endingTicks;
    }
    return m_phase == Phase::Ended ? 1 : 0;
}

void Run::tick(const Pilot &pilot)
{
    ++m_phaseTicks;
    if (m_phase == Phase::Countdown && countdown() == 0) {
        enter(Phase::Skiing);
    } else if (m_phase == Phase::Skiing) {
        moveSkier(pilot(m_game));
        moveGhosts();
    } else if (m_phase == Phase::Ending) {
        moveGhosts();
        if (m_phaseTicks == endingTicks) {
            enter(Phase::Ended);
        }
    }
}

void Run::moveSkier(Steer steer)
{
    m_recording.throwInto(m_game);
    m_replay.record(m_game.ticks(), m_replay.course.info().tucks ? steer : untucked(steer));
    m_game.step(steer);
    m_trail.push_back(m_game.skier());
    while (m_trail.back().place.y - m_trail[1].place.y > trailLength) {
        m_trail.pop_front();
    }
    if (m_game.isOver()) {
        enter(Phase::Ending);
    }
}

void Run::moveGhosts()
{
    for (Ghost &ghost : m_ghosts) {
        ghost.step();
    }
}

void Run::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
}

} // namespace gamenight::slalom
