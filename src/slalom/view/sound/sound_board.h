#pragma once

#include "slalom/model/medals.h"
#include "slalom/model/run.h"
#include "slalom/view/sound/sounds.h"

#include <map>

namespace gamenight::slalom {

class SoundOutput;

/// Turns what happens in a run into sounds.
class SoundBoard
{
public:
    /// The sounds for what has happened since the last call. The medal is the run's, once it is over.
    [[nodiscard]] std::vector<Cue> cues(const Run &run, Medal medal);
    /// Loads the audio plugin the first time. Without it, there is silence.
    void play(Cue cue);

private:
    struct Heard
    {
        int countdown = 0;
        int score = 0;
        int misses = 0;
        bool over = false;
        Pose pose = Pose::Straight;
        /// The row of the last child to have thrown.
        qint64 thrown = 0;
    };

    Heard m_heard;
    /// The tick of the last hiss: a pointer can turn the skier faster than the ear can follow.
    int m_hissedAt = -shortestStroke;
    /// Empty until the plugin has been looked for; null if there is none.
    std::optional<SoundOutput *> m_output;
    std::map<Cue, QByteArray> m_samples;
};

} // namespace gamenight::slalom
