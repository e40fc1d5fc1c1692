#pragma once

#include <QByteArray>
#include <QtPlugin>

namespace gamenight::slalom {

/// What the gamenight_audio plugin offers. It is the only code that links Qt Multimedia.
class SoundOutput
{
public:
    static constexpr int sampleRate = 44100;

    SoundOutput() = default;
    virtual ~SoundOutput() = default;
    Q_DISABLE_COPY_MOVE(SoundOutput)

    /// Starts 16-bit mono samples and returns at once. With nothing to play them on, does nothing.
    virtual void play(const QByteArray &samples) = 0;
};

} // namespace gamenight::slalom

Q_DECLARE_INTERFACE(gamenight::slalom::SoundOutput, "gamenight.slalom.SoundOutput/1")
