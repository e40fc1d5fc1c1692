#pragma once

#include "slalom/model/slalom_game.h"

#include <QLocale>

#include <functional>

namespace gamenight::slalom {

/// In characters.
constexpr int longestName = 1000;
/// A name as it is kept: on one line, and no longer than longestName.
[[nodiscard]] QString playerName(const QString &typed);

/// A snowball that another player aimed at this point of the slope, in pixels, just before this tick.
struct Throw
{
    int tick = 0;
    int x = 0;
    qint64 y = 0;

    friend bool operator==(const Throw &, const Throw &) = default;
};

/// A whole run: its course, and when the keys changed. The result follows from those.
struct Replay
{
    CourseId course;
    /// By rising tick. No key is held before the first.
    std::vector<KeyChange> keys = {};
    QString player = {};
    bool byAutopilot = false;
    std::vector<Throw> throws = {};
    int pauses = 0;

    /// A run that was paused more than its mode allows earns no medal and no record.
    [[nodiscard]] bool isPractice() const { return pauses > course.info().pausesAllowed; }
    [[nodiscard]] Steer steerAt(int tick) const;
    /// Throws the snowballs that are due before the game's next tick.
    void throwInto(SlalomGame &game) const;
    /// Plays the game's next tick.
    void step(SlalomGame &game) const;
    /// Notes the key held at a tick later than all those noted so far.
    void record(int tick, Steer steer);
    /// Plays the keys to the end of the run. The watcher sees the start, then the state after each tick.
    [[nodiscard]] Result play(const std::function<void(const SlalomGame &)> &watcher = {}) const;

    friend bool operator==(const Replay &, const Replay &) = default;
};

/// Chooses the key to hold for the game's next tick.
using Pilot = std::function<Steer(const SlalomGame &)>;

/// Skis a course to its end.
[[nodiscard]] Replay ski(const CourseId &course, const Pilot &pilot);

/// Seconds and hundredths, with minutes once there are any.
[[nodiscard]] QString clockText(int ticks, const QLocale &locale);

} // namespace gamenight::slalom
