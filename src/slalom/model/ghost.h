#pragma once

#include "slalom/model/replay.h"

namespace gamenight::slalom {

/// An earlier run, played beside a new one. One from another level keeps to the new one's pace, so that being ahead of
/// it still means skiing better.
class Ghost
{
public:
    /// The jacket is one of allJackets(), or none for a pale one.
    Ghost(Replay replay, const CourseId &beside, std::optional<int> jacket = std::nullopt);

    /// One tick of the new run.
    void step();

    [[nodiscard]] const Replay &replay() const { return m_replay; }
    [[nodiscard]] std::optional<int> jacket() const { return m_jacket; }
    [[nodiscard]] const SlalomGame &game() const { return m_game; }
    [[nodiscard]] Point place() const { return m_place; }
    [[nodiscard]] Point placeATickAgo() const { return m_before; }
    /// How it ends.
    [[nodiscard]] const Result &result() const { return m_result; }
    /// The tick of the new run at which it goes by one of the first ten gates, if it does.
    [[nodiscard]] std::optional<int> tickAt(int gate) const;

private:
    Replay m_replay;
    std::optional<int> m_jacket;
    SlalomGame m_game;
    /// Its own level's speed and the new run's.
    qint64 m_ownSpeed;
    qint64 m_otherSpeed;
    qint64 m_ticks = 0;
    /// Before its game's last tick.
    Point m_stepFrom;
    Point m_place;
    Point m_before;
    Result m_result;
    std::vector<int> m_gateTicks;
};

} // namespace gamenight::slalom
