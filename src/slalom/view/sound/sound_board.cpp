#include "slalom/view/sound/sound_board.h"

#include "common/model/strings.h"
#include "slalom/audio/sound_output.h"

#include <QPluginLoader>

#include <utility>

namespace gamenight::slalom {

std::vector<Sound> SoundBoard::cues(const Run &run)
{
    const SlalomGame &game = run.game();
    Heard now = {.countdown = run.countdown(), .score = game.score(), .misses = game.misses(), .over = game.isOver()};
    for (const Leg &leg : game.course().legs()) {
        if (leg.child && game.skier().place.y >= leg.child->throwDepth()) {
            now.thrown = leg.number;
        }
    }
    const Heard before = std::exchange(m_heard, now);

    if (now.over && !before.over) {
        if (game.pose() == Pose::Fallen) {
            return {Sound::Fall};
        }
        return {game.isFlawless() ? Sound::Fanfare : Sound::Finish};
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
    if (now.thrown > before.thrown) {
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
