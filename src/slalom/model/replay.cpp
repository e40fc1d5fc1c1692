#include "slalom/model/replay.h"

#include "common/model/safe_text.h"

#include <algorithm>

namespace gamenight::slalom {

QString playerName(const QString &typed)
{
    return oneLine(typed).left(longestName);
}

Steer Replay::steerAt(int tick) const
{
    const auto later = std::ranges::upper_bound(keys, tick, {}, &KeyChange::tick);
    return later == keys.begin() ? Steer::None : std::prev(later)->steer;
}

void Replay::throwInto(SlalomGame &game) const
{
    for (const Throw &thrown : throws) {
        if (thrown.tick == game.ticks()) {
            game.throwSnowball(thrown.x, thrown.y);
        }
    }
}

void Replay::step(SlalomGame &game) const
{
    throwInto(game);
    game.step(steerAt(game.ticks()));
}

void Replay::record(int tick, Steer steer)
{
    if (steer != (keys.empty() ? Steer::None : keys.back().steer)) {
        keys.push_back({tick, steer});
    }
}

Result Replay::play(const std::function<void(const SlalomGame &)> &watcher) const
{
    for (SlalomGame game(course);; step(game)) {
        if (watcher) {
            watcher(game);
        }
        if (game.isOver()) {
            return game.result();
        }
    }
}

Replay ski(const CourseId &course, const Pilot &pilot)
{
    Replay replay = {course};
    for (SlalomGame game(course); !game.isOver();) {
        const Steer steer = pilot(game);
        replay.record(game.ticks(), steer);
        game.step(steer);
    }
    return replay;
}

QString clockText(int ticks, const QLocale &locale)
{
    constexpr int ticksPerMinute = 60 * ticksPerSecond;
    const QString seconds = locale.toString(static_cast<double>(ticks % ticksPerMinute) / ticksPerSecond, 'f', 2);
    if (ticks < ticksPerMinute) {
        return seconds;
    }
    return locale.toString(ticks / ticksPerMinute) + u':' + seconds.rightJustified(5, u'0');
}

} // namespace gamenight::slalom
