#pragma once

#include "slalom/model/slalom_game.h"

#include <functional>

namespace gamenight::slalom {

/// In characters.
constexpr int longestName = 1000;
/// A name as it is kept: on one line, and no longer than longestName.
[[nodiscard]] QString playerName(const QString &typed);

/// A whole run: its course, and when the keys changed. The result follows from those.
struct Replay
{
    CourseId course;
    /// By rising tick. No key is held before the first.
    std::vector<KeyChange> keys = {};
    QString player = {};
    bool byAutopilot = false;

    [[nodiscard]] Steer steerAt(int tick) const;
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

/// Seconds and hundredths, in the user's language, with minutes once there are any.
[[nodiscard]] QString clockText(int ticks);

} // namespace gamenight::slalom
