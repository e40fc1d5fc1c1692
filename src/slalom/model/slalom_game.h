#pragma once

#include "slalom/model/course.h"

namespace gamenight::slalom {

enum class Outcome { Running, Finished, Fell };
enum class Obstacle { None, Fir, Flag, Snowball };
/// Which of the skier's sprites shows.
enum class Pose { Straight, Left, Right, Fallen };
enum class GateMark { Ahead, Passed, Missed };

struct Result
{
    int score = 0;
    int ticks = 0;
    Outcome outcome = Outcome::Running;
    /// The depth of a fall, in fine units. Otherwise 0.
    qint64 fellAt = 0;

    /// By gates. Between equal scores the farther wins, so a finish beats a fall; then the shorter time.
    [[nodiscard]] bool beats(const Result &other) const;

    friend bool operator==(const Result &, const Result &) = default;
};

/// A gate that is behind the skier.
struct Split
{
    int tick = 0;
    Crossing crossing;
};

/// One descent. It knows no clock: a course and the key held at each tick decide everything.
class SlalomGame
{
public:
    /// An endless run is over at this many missed gates, or after two hours.
    static constexpr int endlessMisses = 3;
    static constexpr int longestRun = 2 * 60 * 60 * ticksPerSecond;
    static constexpr int throwsPerRun = 3;

    explicit SlalomGame(const CourseId &id);
    explicit SlalomGame(Course course);

    /// Advances by one tick with this key held. Does nothing once the run is over.
    void step(Steer steer);
    /// Where a snowball that someone aimed at this point would land: far enough ahead to be seen coming, and clear of
    /// the gates. None if there is none left, the last is still ahead, or there is no such place in sight.
    [[nodiscard]] std::optional<Child> throwAt(int x, qint64 y) const;
    /// Throws it, if throwAt() has a place for it.
    bool throwSnowball(int x, qint64 y);
    [[nodiscard]] const std::vector<Child> &throws() const { return m_throws; }

    [[nodiscard]] const Course &course() const { return m_course; }
    [[nodiscard]] const Skier &skier() const { return m_skier; }
    [[nodiscard]] Pose pose() const;
    /// The leg that ends at the next gate; after the finish, the last one.
    [[nodiscard]] const Leg &currentLeg() const;

    [[nodiscard]] const Result &result() const { return m_result; }
    [[nodiscard]] int score() const { return m_result.score; }
    [[nodiscard]] int ticks() const { return m_result.ticks; }
    [[nodiscard]] bool isOver() const { return m_result.outcome != Outcome::Running; }
    /// Finished, with no gate missed.
    [[nodiscard]] bool isFlawless() const { return m_result.outcome == Outcome::Finished && misses() == 0; }
    /// What made the skier fall.
    [[nodiscard]] Obstacle obstacle() const { return m_obstacle; }

    /// Passed or missed.
    [[nodiscard]] int gatesBehind() const { return m_result.score + misses(); }
    [[nodiscard]] int misses() const { return static_cast<int>(m_missed.size()); }
    /// None on an endless slope.
    [[nodiscard]] std::optional<int> gatesLeft() const;
    /// Counts the miss that would end the run. None on a classic course, where misses do not end it.
    [[nodiscard]] std::optional<int> missesLeft() const;
    /// Gates are numbered from 0.
    [[nodiscard]] GateMark mark(int gate) const;
    /// None unless the gate is among the last ten behind.
    [[nodiscard]] std::optional<Split> split(int gate) const;
    /// The gates passed since the last miss.
    [[nodiscard]] int streak() const { return gatesBehind() - (m_missed.empty() ? 0 : m_missed.back() + 1); }

private:
    [[nodiscard]] Obstacle obstacleOnTheWay(Point from) const;
    void crossGate(Point from);

    Course m_course;
    Skier m_skier;
    Steer m_steer = Steer::None;
    Result m_result;
    Obstacle m_obstacle = Obstacle::None;
    std::vector<int> m_missed;
    std::deque<Split> m_splits;
    std::vector<Child> m_throws;
};

} // namespace gamenight::slalom
