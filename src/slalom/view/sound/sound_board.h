#pragma once

#include "slalom/model/run.h"
#include "slalom/view/sound/sounds.h"

#include <map>

namespace gamenight::slalom {

class SoundOutput;

/// Turns what happens in a run into sounds.
class SoundBoard
{
public:
    /// The sounds for what has happened since the last call.
    [[nodiscard]] std::vector<Sound> cues(const Run &run);
    /// Loads the audio plugin the first time. Without it, there is silence.
    void play(Sound sound);

private:
    struct Heard
    {
        int countdown = 0;
        int score = 0;
        int misses = 0;
        /// The number of the last leg whose child has thrown.
        int thrown = -1;
        bool over = false;
    };

    Heard m_heard;
    /// Empty until the plugin has been looked for; null if there is none.
    std::optional<SoundOutput *> m_output;
    std::map<Sound, QByteArray> m_samples;
};

} // namespace gamenight::slalom
