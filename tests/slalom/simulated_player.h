#pragma once

#include "slalom/model/replay.h"

#include <algorithm>
#include <cstdlib>

namespace gamenight::slalom {

/// The yardstick that the levels are tuned against. It is fixed: tune the levels, never this.
///
/// It sees what was on the screen 250 ms ago, and remembers which keys it has pressed since. For each gate it picks
/// the moment to turn that keeps it farthest from the firs and the snowball's mark. It misjudges the middle of the
/// gate, and mistimes each press and release; once it sees where a turn has left it, it corrects.
class SimulatedPlayer
{
public:
    static constexpr int reactionTicks = 25;
    /// Standard deviations: 12 pixels and 50 ms.
    static constexpr qint64 aimError = fine(12);
    static constexpr qint64 timingError = 5;
    /// It does not bother to correct less than this.
    static constexpr qint64 tolerance = fine(20);
    /// Hazards farther from its line than this are all alike to it.
    static constexpr qint64 comfort = fine(40);

    explicit SimulatedPlayer(quint64 seed)
        : m_random(~seed)
    {
    }

    Steer operator()(const SlalomGame &game)
    {
        const int now = game.ticks();
        m_seen.push_back(game.skier());
        if (now >= reactionTicks && now >= m_release) {
            think(game.course(), now);
        }
        m_pressed.push_back(now >= m_press && now < m_release ? m_turn : Steer::None);
        return m_pressed.back();
    }

private:
    void think(const Course &course, int now)
    {
        const auto then = static_cast<std::size_t>(now - reactionTicks);
        const qint64 bottomOfScreen = m_seen[then].place.y + fine(sightAhead);
        Skier self = m_seen[then];
        for (std::size_t tick = then; tick < m_pressed.size(); ++tick) {
            self.step(m_pressed[tick], course.legs().front().pace);
        }
        const auto leg =
            std::ranges::find_if(course.legs(), [&](const Leg &l) { return fine(l.gate.y) > self.place.y; });
        if (leg == course.legs().end() || fine(leg->gate.y) > bottomOfScreen) {
            return;
        }
        if (leg->number != m_gate) {
            m_gate = leg->number;
            m_aim = fine(leg->gate.centre()) + error(aimError);
        } else if (now < m_release + reactionTicks) {
            return;
        }
        if (std::abs(m_aim - self.place.x) > tolerance) {
            planTurn(*leg, self.place, m_seen[then].place.y, now);
        }
    }

    void planTurn(const Leg &leg, Point place, qint64 seenDepth, int now)
    {
        const qint64 across = m_aim - place.x;
        const qint64 turnTicks = std::abs(across) / leg.pace.turnSpeed;
        const qint64 turnDrop = std::max<qint64>(1, turnTicks * leg.pace.speed * Skier::turningPercent / 100);
        const auto clearance = [&](qint64 wait) {
            const auto from = [&](int x, qint64 y, int radius) {
                const qint64 turned = std::clamp<qint64>(fine(y) - place.y - wait * leg.pace.speed, 0, turnDrop);
                const qint64 gap =
                    std::abs(place.x + across * turned / turnDrop - fine(x)) - fine(skierRadius + radius);
                return fine(y) > place.y ? std::min(gap, comfort) : comfort;
            };
            qint64 least = comfort;
            for (const Fir &fir : leg.firs) {
                least = std::min(least, from(fir.x, fir.y, firRadius));
            }
            if (leg.child && seenDepth >= leg.child->windUpDepth()) {
                least = std::min(least, from(leg.child->aim, leg.child->y, 2 * snowballRadius));
            }
            return least;
        };
        qint64 best = 0;
        const qint64 latest = (fine(leg.gate.y) - place.y - turnDrop) / leg.pace.speed - timingError;
        for (qint64 wait = 1; wait <= latest; ++wait) {
            best = clearance(wait) > clearance(best) ? wait : best;
        }
        const auto press = static_cast<int>(now + best + error(timingError));
        m_turn = across < 0 ? Steer::Left : Steer::Right;
        m_press = std::max({press, now, m_release + shortestStroke});
        m_release = m_press + std::max(shortestStroke, static_cast<int>(turnTicks + error(timingError)));
    }

    /// Close to a normal law, in whole numbers: twelve uniform draws have a variance of one.
    qint64 error(qint64 deviation)
    {
        constexpr int scale = 1000;
        qint64 sum = 0;
        for (int draw = 0; draw < 12; ++draw) {
            sum += m_random.between(-scale / 2, scale / 2);
        }
        return (sum * deviation + (sum < 0 ? -scale : scale) / 2) / scale;
    }

    Random m_random;
    std::vector<Skier> m_seen;
    std::vector<Steer> m_pressed;
    int m_gate = -1;
    qint64 m_aim = 0;
    Steer m_turn = Steer::None;
    int m_press = 0;
    int m_release = 0;
};

/// Of the runs on seeds 1 to the count, the percentage that score at least so many gates.
inline double percentScoring(int gates, Level level, int seeds, const std::function<Pilot(quint64)> &pilotFor)
{
    int count = 0;
    for (quint64 seed = 1; seed <= static_cast<quint64>(seeds); ++seed) {
        const Pilot pilot = pilotFor(seed);
        SlalomGame game({level, seed});
        while (!game.isOver()) {
            game.step(pilot(game));
        }
        count += game.score() >= gates ? 1 : 0;
    }
    return 100.0 * count / seeds;
}

inline double percentPerfect(Level level, int seeds)
{
    return percentScoring(gatesPerRun, level, seeds, [](quint64 seed) { return SimulatedPlayer(seed); });
}

inline double percentAboveThreeWithNoKey(Level level, int seeds)
{
    return percentScoring(4, level, seeds, [](quint64) { return [](const SlalomGame &) { return Steer::None; }; });
}

/// Every gate turns the skier back the other way.
inline bool isPureZigzag(const Course &course)
{
    const auto shift = [&course](int gate) { return course.leg(gate).gate.left - course.leg(gate - 1).gate.left; };
    for (int gate = 2; gate < gatesPerRun; ++gate) {
        if (shift(gate) * shift(gate - 1) > 0) {
            return false;
        }
    }
    return true;
}

/// On green, for a beginner who turns for the middle of each gate as soon as the last is behind.
inline double percentOfEagerRunsInAFir(int rules, int seeds)
{
    int count = 0;
    for (quint64 seed = 1; seed <= static_cast<quint64>(seeds); ++seed) {
        SlalomGame game({Level::Green, seed, Mode::Classic, rules});
        while (!game.isOver()) {
            const qint64 away = fine(game.currentLeg().gate.centre()) - game.skier().place.x;
            game.step(std::abs(away) < fine(6) ? Steer::None : away < 0 ? Steer::Left : Steer::Right);
        }
        count += game.obstacle() == Obstacle::Fir ? 1 : 0;
    }
    return 100.0 * count / seeds;
}

/// The fewest ticks between two changes of key.
inline int quickestChange(const Replay &replay)
{
    int quickest = SlalomGame::longestRun;
    for (std::size_t index = 1; index < replay.keys.size(); ++index) {
        quickest = std::min(quickest, replay.keys[index].tick - replay.keys[index - 1].tick);
    }
    return quickest;
}

} // namespace gamenight::slalom
