#include "slalom/model/run.h"

#include <algorithm>

namespace gamenight::slalom {
namespace {

constexpr std::chrono::nanoseconds tickLength = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
/// To the top of the field, and some more.
constexpr qint64 trailLength = fine(skierRow + 60);

} // namespace

Run::Run(const CourseId &course, const std::optional<Replay> &ghost)
    : m_game(course)
    , m_replay{course}
    , m_trail(2, m_game.skier())
{
    if (ghost) {
        m_ghost = Ghost{*ghost, m_game, m_game.skier().place};
    }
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
        enter(Phase::Paused);
    }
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
        moveGhost();
    } else if (m_phase == Phase::Ending) {
        moveGhost();
        if (m_phaseTicks == endingTicks) {
            enter(Phase::Ended);
        }
    }
}

void Run::moveSkier(Steer steer)
{
    m_replay.record(m_game.ticks(), steer);
    m_game.step(steer);
    m_trail.push_back(m_game.skier());
    while (m_trail.back().place.y - m_trail[1].place.y > trailLength) {
        m_trail.pop_front();
    }
    if (m_game.isOver()) {
        enter(Phase::Ending);
    }
}

void Run::moveGhost()
{
    if (m_ghost) {
        m_ghost->before = m_ghost->game.skier().place;
        m_ghost->game.step(m_ghost->replay.steerAt(m_ghost->game.ticks()));
    }
}

void Run::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
}

} // namespace gamenight::slalom
