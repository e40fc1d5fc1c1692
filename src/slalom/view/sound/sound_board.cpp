#include "slalom/view/sound/sound_board.h"

#include "common/model/strings.h"
#include "slalom/audio/sound_output.h"

#include <QPluginLoader>

#include <algorithm>

namespace gamenight::slalom {

std::vector<Sound> SoundBoard::cues(const Run &run)
{
    const SlalomGame &game = run.game();
    const qint64 depth = game.skier().place.y;
    const auto inTheAir = [depth](const Leg &leg) {
        return leg.child && depth >= leg.child->throwDepth() && depth < fine(leg.child->y);
    };
    const Heard now = {run.countdown(), game.score(), game.misses(),
                       std::ranges::any_of(game.course().legs(), inTheAir), game.isOver()};
    const Heard before = std::exchange(m_heard, now);

    if (now.over && !before.over) {
        if (game.pose() == Pose::Fallen) {
            return {Sound::Fall};
        }
        return {game.misses() == 0 ? Sound::Fanfare : Sound::Finish};
    }
    std::vector<Sound> sounds;
    if (now.countdown != before.countdown && run.needsTime()) {
        sounds.push_back(now.countdown > 0 ? Sound::Beat : Sound::Go);
    }
    if (now.score > before.score) {
        sounds.push_back(Sound::Pass);
    }
    if (now.misses > before.misses) {
        sounds.push_back(Sound::Miss);
    }
    if (now.ballInTheAir && !before.ballInTheAir) {
        sounds.push_back(Sound::Throw);
    }
    return sounds;
}

void SoundBoard::play(Sound sound)
{
    if (!m_output) {
        m_output = qobject_cast<SoundOutput *>(QPluginLoader(u"gamenight_audio"_s).instance());
    }
    if (*m_output == nullptr) {
        return;
    }
    QByteArray &samples = m_samples[sound];
    if (samples.isEmpty()) {
        samples = synthesize(sound);
    }
    (*m_output)->play(samples);
}

} // namespace gamenight::slalom
