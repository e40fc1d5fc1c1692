#pragma once

#include "slalom/model/ghost.h"

#include <chrono>

namespace gamenight::slalom {

/// Ending is the moment of tumble or glide between the game's last tick and its result.
enum class Phase { Ready, Countdown, Skiing, Paused, Ending, Ended };

/// A SlalomGame as it is lived: counted in, driven by real time, paused, recorded, and raced by ghosts.
class Run
{
public:
    static constexpr int countdownBeats = 3;
    static constexpr int ticksPerBeat = ticksPerSecond / 2;
    static constexpr int endingTicks = ticksPerSecond * 13 / 10;
    /// Time lost in a longer stall is dropped, so that the skier never jumps.
    static constexpr std::chrono::milliseconds longestFrame{100};

    explicit Run(const CourseId &course, std::vector<Ghost> ghosts = {});

    /// Starts the countdown, if ready or paused.
    void start();
    /// Counts against the run once the skier is under way. During the ending, it goes on to the result.
    void pause();
    /// Aims a snowball at this point of the slope, in pixels. False if the game has no place for it.
    bool throwSnowball(int x, qint64 y);
    /// Spends real time in whole ticks, and keeps the rest for the next call.
    void advance(std::chrono::nanoseconds elapsed, const Pilot &pilot);
    /// Takes the snowballs of this recording, whose keys the pilot is to press.
    void follow(const Replay &recording) { m_recording = recording; }

    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool needsTime() const;
    [[nodiscard]] const SlalomGame &game() const { return m_game; }
    /// The keys so far.
    [[nodiscard]] const Replay &replay() const { return m_replay; }
    /// 3, 2 or 1 during the countdown, else 0.
    [[nodiscard]] int countdown() const;

    /// How much of the next tick has gone by, from 0 to 1: drawing blends the last two states by it.
    [[nodiscard]] double blend() const;
    /// From 0 while the game lasts to 1 once the run has ended.
    [[nodiscard]] double ending() const;
    /// The skier at each of the last ticks, oldest first: enough to reach the top of the field.
    [[nodiscard]] const std::deque<Skier> &trail() const { return m_trail; }

    [[nodiscard]] const std::vector<Ghost> &ghosts() const { return m_ghosts; }

private:
    void tick(const Pilot &pilot);
    void moveSkier(Steer steer);
    void moveGhosts();
    void enter(Phase phase);

    SlalomGame m_game;
    Replay m_replay;
    Replay m_recording;
    std::vector<Ghost> m_ghosts;
    std::deque<Skier> m_trail;
    Phase m_phase = Phase::Ready;
    int m_phaseTicks = 0;
    std::chrono::nanoseconds m_unspent{0};
};

} // namespace gamenight::slalom
