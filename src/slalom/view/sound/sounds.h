#pragma once

#include <QByteArray>

namespace gamenight::slalom {

enum class Sound { Beat, Go, Pass, Miss, Throw, Fall, Finish, Hiss, Brush, Bronze, Silver, Gold };

struct Cue
{
    Sound sound = Sound::Beat;
    /// How many notes of the scale higher than its own.
    int rise = 0;

    friend auto operator<=>(const Cue &, const Cue &) = default;
};

/// The samples that SoundOutput takes. The sounds are computed, so there are no files to ship or decode.
[[nodiscard]] QByteArray synthesize(Cue cue);

} // namespace gamenight::slalom
