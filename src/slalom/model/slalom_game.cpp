#include "slalom/model/slalom_game.h"

#include <algorithm>

namespace gamenight::slalom {
namespace {

Obstacle obstacleIn(const Leg &leg, Point from, Point to)
{
    const auto touches = [from, to](int x, qint64 y, int radius) {
        const Point centre = {fine(x), fine(y)};
        return passesWithin(from - centre, to - centre, fine(skierRadius + radius));
    };
    if (touches(leg.gate.left, leg.gate.y, flagRadius) || touches(leg.gate.right(), leg.gate.y, flagRadius)) {
        return Obstacle::Flag;
    }
    if (std::ranges::any_of(leg.firs, [&touches](const Fir &fir) { return touches(fir.x, fir.y, firRadius); })) {
        return Obstacle::Fir;
    }
    return leg.child && leg.child->hits(from, to) ? Obstacle::Snowball : Obstacle::None;
}

} // namespace

bool Result::beats(const Result &other) const
{
    if (score != other.score) {
        return score > other.score;
    }
    if (outcome != other.outcome) {
        return outcome == Outcome::Finished;
    }
    return ticks < other.ticks;
}

SlalomGame::SlalomGame(const CourseId &id)
    : m_course(id)
{
}

SlalomGame::SlalomGame(Course course)
    : m_course(std::move(course))
{
}

void SlalomGame::step(Steer steer)
{
    if (isOver()) {
        return;
    }
    const Point from = m_skier.place;
    m_steer = steer;
    m_skier.step(steer, currentLeg().pace);
    ++m_result.ticks;

    m_obstacle = obstacleOnTheWay(from);
    if (m_obstacle != Obstacle::None) {
        m_result.outcome = Outcome::Fell;
        return;
    }
    if (m_skier.place.y >= fine(currentLeg().gate.y)) {
        crossGate(from);
    }
    if (gatesLeft() == 0 || missesLeft() == 0 || ticks() == longestRun) {
        m_result.outcome = Outcome::Finished;
    }
    m_course.follow(m_skier.place.y);
}

Pose SlalomGame::pose() const
{
    if (m_result.outcome == Outcome::Fell) {
        return Pose::Fallen;
    }
    if (isOver() || m_steer == Steer::None) {
        return Pose::Straight;
    }
    return m_steer == Steer::Left ? Pose::Left : Pose::Right;
}

const Leg &SlalomGame::currentLeg() const
{
    return m_course.leg(std::min(gatesBehind(), m_course.legs().back().number));
}

std::optional<int> SlalomGame::gatesLeft() const
{
    if (m_course.isEndless()) {
        return std::nullopt;
    }
    return static_cast<int>(m_course.legs().size()) - gatesBehind();
}

std::optional<int> SlalomGame::missesLeft() const
{
    return m_course.isEndless() ? std::optional(endlessMisses - misses()) : std::nullopt;
}

GateMark SlalomGame::mark(int gate) const
{
    if (gate >= gatesBehind()) {
        return GateMark::Ahead;
    }
    return std::ranges::binary_search(m_missed, gate) ? GateMark::Missed : GateMark::Passed;
}

Obstacle SlalomGame::obstacleOnTheWay(Point from) const
{
    // The flags just passed are still within reach.
    const Obstacle behind =
        gatesBehind() > 0 ? obstacleIn(m_course.leg(gatesBehind() - 1), from, m_skier.place) : Obstacle::None;
    return behind != Obstacle::None ? behind : obstacleIn(currentLeg(), from, m_skier.place);
}

void SlalomGame::crossGate(Point from)
{
    const Gate &gate = currentLeg().gate;
    const Point move = m_skier.place - from;
    const qint64 x = from.x + move.x * (fine(gate.y) - from.y) / move.y;
    if (x > fine(gate.left) && x < fine(gate.right())) {
        ++m_result.score;
    } else {
        m_missed.push_back(gatesBehind());
    }
}

} // namespace gamenight::slalom
