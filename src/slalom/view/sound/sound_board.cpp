#include "slalom/view/sound/sound_board.h"

#include "common/model/strings.h"
#include "slalom/audio/sound_output.h"

#include <QPluginLoader>

#include <algorithm>
#include <utility>

namespace gamenight::slalom {

std::vector<Cue> SoundBoard::cues(const Run &run, Medal medal)
{
    const SlalomGame &game = run.game();
    Heard now = {run.countdown(), game.score(), game.misses(), game.isOver(), game.pose()};
    const auto listenTo = [&](const Child &child) {
        now.thrown = std::max(now.thrown, game.skier().place.y >= child.throwDepth() ? child.y : 0);
    };
    for (const Leg &leg : game.course().legs()) {
        if (leg.child) {
            listenTo(*leg.child);
        }
    }
    std::ranges::for_each(game.throws(), listenTo);
    const Heard before = std::exchange(m_heard, now);

    if (now.over && !before.over) {
        constexpr std::array finishes = {Sound::Finish, Sound::Bronze, Sound::Silver, Sound::Gold};
        return {{now.pose == Pose::Fallen ? Sound::Fall : finishes.at(static_cast<std::size_t>(medal))}};
    }
    std::vector<Cue> sounds;
    if (now.countdown != before.countdown && run.needsTime()) {
        sounds.push_back({now.countdown > 0 ? Sound::Beat : Sound::Go});
    }
    if (now.score > before.score) {
        // The chime climbs with the streak, and starts again after ten.
        sounds.push_back({Sound::Pass, std::max(0, game.streak() - 1) % gatesPerRun});
        if (game.split(game.gatesBehind() - 1).value().crossing.brushed) {
            sounds.push_back({Sound::Brush});
        }
    }
    if (now.misses > before.misses) {
        sounds.push_back({Sound::Miss});
    }
    if (now.thrown > before.thrown) {
        sounds.push_back({Sound::Throw});
    }
    const bool turns = now.pose != before.pose && (now.pose == Pose::Left || now.pose == Pose::Right);
    if (turns && std::abs(game.ticks() - m_hissedAt) >= shortestStroke) {
        m_hissedAt = game.ticks();
        sounds.push_back({Sound::Hiss});
    }
    return sounds;
}

void SoundBoard::play(Cue cue)
{
    if (!m_output) {
        m_output = qobject_cast<SoundOutput *>(QPluginLoader(u"gamenight_audio"_s).instance());
    }
    if (*m_output == nullptr) {
        return;
    }
    QByteArray &samples = m_samples[cue];
    if (samples.isEmpty()) {
        samples = synthesize(cue);
    }
    (*m_output)->play(samples);
}

} // namespace gamenight::slalom
