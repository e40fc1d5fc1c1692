#include "slalom/view/sound/sounds.h"

#include "common/model/random.h"
#include "slalom/audio/sound_output.h"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace gamenight::slalom {
namespace {

/// A chime or a puff of noise that dies away. Times are in seconds; the pitch, in hertz, slides to its last value.
struct Note
{
    double start = 0;
    double length = 0;
    double pitch = 0;
    double lastPitch = pitch;
    bool noisy = false;
    double volume = 1;
    /// How long it takes to swell.
    double attack = 0.004;
};

std::vector<Note> notesOf(Sound sound)
{
    constexpr double c5 = 523.25;
    constexpr double e5 = 659.26;
    constexpr double g5 = 783.99;
    switch (sound) {
    case Sound::Beat:
        return {{0, 0.16, c5}};
    case Sound::Go:
        return {{0, 0.4, 2 * c5}};
    case Sound::Pass:
        return {{0, 0.12, c5}, {0.05, 0.28, g5}};
    case Sound::Miss:
        return {{0, 0.16, 247, 233}, {0.11, 0.26, 196, 165}};
    case Sound::Throw:
        return {{0, 0.28, 4000, 900, true}};
    case Sound::Fall:
        return {{0, 0.25, 140, 50}, {0, 0.45, 1800, 300, true}, {0.15, 0.5, 700, 220}};
    case Sound::Finish:
        return {{0, 0.2, c5}, {0.12, 0.2, e5}, {0.24, 0.5, g5}};
    case Sound::Hiss:
        return {{0, 0.55, 5200, 2600, true, 0.45, 0.09}};
    case Sound::Brush:
        return {{0, 0.04, 900, 300}, {0.02, 0.3, 1200, 6000, true, 0.6, 0.05}};
    case Sound::Bronze:
        return {{0, 0.2, c5}, {0.12, 0.2, e5}, {0.24, 0.2, g5}, {0.36, 0.6, 2 * c5}};
    case Sound::Gold:
        return {{0, 0.14, g5},
                {0.11, 0.14, g5},
                {0.22, 0.14, g5},
                {0.33, 0.35, 2 * c5},
                {0.58, 0.16, g5},
                {0.7, 0.75, 2 * e5},
                {0.7, 0.75, 2 * c5},
                {0.7, 0.75, g5, g5, false, 0.6},
                {0.9, 0.3, 4 * c5, 4 * c5, false, 0.3},
                {1.05, 0.4, 4 * e5, 4 * e5, false, 0.3}};
    case Sound::Silver:
        return {{0, 0.2, c5},    {0.1, 0.2, e5},      {0.2, 0.2, g5}, {0.3, 0.3, 2 * c5},
                {0.5, 0.15, g5}, {0.62, 0.7, 2 * c5}, {0.62, 0.7, e5}};
    }
    return {};
}

void mixIn(std::vector<double> &mix, const Note &note)
{
    const auto first = static_cast<std::size_t>(note.start * SoundOutput::sampleRate);
    const auto count = static_cast<std::size_t>(note.length * SoundOutput::sampleRate);
    mix.resize(std::max(mix.size(), first + count));
    Random random(1);
    double phase = 0;
    double noise = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double progress = static_cast<double>(index) / static_cast<double>(count);
        const double turn =
            2 * std::numbers::pi * std::lerp(note.pitch, note.lastPitch, progress) / SoundOutput::sampleRate;
        phase += turn;
        // A low-pass filter, for which the pitch is the cut-off.
        noise += turn * (random.between(-1000, 1000) / 500.0 - noise);
        const double wave = note.noisy ? noise : std::sin(phase) + 0.25 * std::sin(2 * phase);
        const double attack = std::min(1.0, progress * note.length / note.attack);
        mix[first + index] += wave * note.volume * attack * (1 - progress) * (1 - progress);
    }
}

} // namespace

QByteArray synthesize(Cue cue)
{
    constexpr double loudness = 6000;
    std::vector<double> mix;
    // The major scale, in semitones.
    constexpr std::array scale = {0, 2, 4, 5, 7, 9, 11};
    const int semitones = 12 * (cue.rise / 7) + scale.at(static_cast<std::size_t>(cue.rise % 7));
    for (Note note : notesOf(cue.sound)) {
        note.pitch *= std::exp2(semitones / 12.0);
        note.lastPitch *= std::exp2(semitones / 12.0);
        mixIn(mix, note);
    }
    std::vector<qint16> samples;
    samples.reserve(mix.size());
    for (const double value : mix) {
        samples.push_back(static_cast<qint16>(value * loudness));
    }
    return QByteArrayView(reinterpret_cast<const char *>(samples.data()), 2 * std::ssize(samples)).toByteArray();
}

} // namespace gamenight::slalom
