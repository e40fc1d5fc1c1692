#include "slalom/model/slalom_game.h"

#include <algorithm>

namespace gamenight::slalom {
namespace {

// Of a snowball that a player aims, in pixels.
constexpr int shortestThrowLead = 280;
constexpr int throwToGate = 90;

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
    return fellAt != other.fellAt ? fellAt > other.fellAt : ticks < other.ticks;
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
    m_steer = untucked(steer);
    m_skier.step(steer, currentLeg().pace);
    ++m_result.ticks;

    m_obstacle = obstacleOnTheWay(from);
    if (m_obstacle != Obstacle::None) {
        m_result.outcome = Outcome::Fell;
        m_result.fellAt = m_skier.place.y;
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

std::optional<Child> SlalomGame::throwAt(int x, qint64 y) const
{
    const qint64 depth = m_skier.place.y / finePerPixel;
    if (isOver() || std::ssize(m_throws) == throwsPerRun || (!m_throws.empty() && m_throws.back().y > depth)) {
        return std::nullopt;
    }
    qint64 row = std::max(y, depth + shortestThrowLead);
    for (const Leg &leg : m_course.legs()) {
        if (std::abs(row - leg.gate.y) < throwToGate) {
            row = leg.gate.y + throwToGate;
        }
    }
    if (row > depth + sightAhead || row > m_course.legs().back().gate.y) {
        return std::nullopt;
    }
    const int aim = std::clamp(x, sideMargin, fieldWidth - sideMargin);
    return Child{aim < fieldWidth / 2 ? Side::Left : Side::Right, row, aim, Child::onTheBank};
}

bool SlalomGame::throwSnowball(int x, qint64 y)
{
    const std::optional<Child> child = throwAt(x, y);
    if (child) {
        m_throws.push_back(*child);
    }
    return child.has_value();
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

std::optional<Split> SlalomGame::split(int gate) const
{
    const qint64 index = std::ssize(m_splits) - gatesBehind() + gate;
    return index >= 0 && gate < gatesBehind() ? std::optional(m_splits.at(static_cast<std::size_t>(index)))
                                              : std::nullopt;
}

Obstacle SlalomGame::obstacleOnTheWay(Point from) const
{
    if (std::ranges::any_of(m_throws, [&](const Child &child) { return child.hits(from, m_skier.place); })) {
        return Obstacle::Snowball;
    }
    // The flags just passed are still within reach.
    const Obstacle behind =
        gatesBehind() > 0 ? obstacleIn(m_course.leg(gatesBehind() - 1), from, m_skier.place) : Obstacle::None;
    return behind != Obstacle::None ? behind : obstacleIn(currentLeg(), from, m_skier.place);
}

void SlalomGame::crossGate(Point from)
{
    m_splits.push_back({ticks(), currentLeg().gate.cross(from, m_skier, currentLeg().pace)});
    if (std::ssize(m_splits) > gatesPerRun) {
        m_splits.pop_front();
    }
    if (m_splits.back().crossing.passed) {
        ++m_result.score;
    } else {
        m_missed.push_back(gatesBehind());
    }
}

} // namespace gamenight::slalom
