#include "slalom/audio/sound_output.h"

#include <QCoreApplication>
#include <QTimer>
#include <qt_windows.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <mmsystem.h>
#include <utility>

namespace gamenight::slalom {

/// Plays one sound at a time; Windows mixes several. It stays open between them, since opening takes a frame's time.
class Voice
{
public:
    Voice() = default;
    ~Voice() { close(); }
    Q_DISABLE_COPY_MOVE(Voice)

    [[nodiscard]] bool isFree() const { return m_device == nullptr || (m_header.dwFlags & WHDR_DONE) != 0; }

    void play(const QByteArray &samples)
    {
        if (m_device != nullptr) {
            waveOutUnprepareHeader(m_device, &m_header, sizeof m_header);
        } else if (!open()) {
            return;
        }
        m_samples = samples;
        m_header = {.lpData = m_samples.data(), .dwBufferLength = static_cast<DWORD>(m_samples.size())};
        if (waveOutPrepareHeader(m_device, &m_header, sizeof m_header) != MMSYSERR_NOERROR ||
            waveOutWrite(m_device, &m_header, sizeof m_header) != MMSYSERR_NOERROR) {
            // Headphones come and go: the next sound takes whatever is there then.
            close();
        }
    }

    void close()
    {
        if (m_device != nullptr) {
            waveOutReset(m_device);
            waveOutUnprepareHeader(m_device, &m_header, sizeof m_header);
            waveOutClose(std::exchange(m_device, nullptr));
        }
    }

private:
    bool open()
    {
        constexpr WORD sampleSize = 2;
        const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = 1,
                                  .nSamplesPerSec = SoundOutput::sampleRate,
                                  .nAvgBytesPerSec = SoundOutput::sampleRate * sampleSize,
                                  .nBlockAlign = sampleSize,
                                  .wBitsPerSample = sampleSize * 8};
        if (waveOutOpen(&m_device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
            m_device = nullptr;
        }
        return m_device != nullptr;
    }

    HWAVEOUT m_device = nullptr;
    WAVEHDR m_header{};
    QByteArray m_samples;
};

class WindowsOutput : public QObject, public SoundOutput
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "gamenight.slalom.SoundOutput/1")
    Q_INTERFACES(gamenight::slalom::SoundOutput)

public:
    WindowsOutput()
    {
        // An open device may keep a laptop from sleeping.
        m_silence.setSingleShot(true);
        m_silence.setInterval(std::chrono::seconds(20));
        connect(&m_silence, &QTimer::timeout, this, &WindowsOutput::close);
        connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &WindowsOutput::close);
    }

    void play(const QByteArray &samples) override
    {
        if (auto *const voice = std::ranges::find_if(m_voices, &Voice::isFree); voice != m_voices.end()) {
            voice->play(samples);
        }
        m_silence.start();
    }

private:
    void close()
    {
        m_silence.stop();
        std::ranges::for_each(m_voices, &Voice::close);
    }

    std::array<Voice, 8> m_voices;
    QTimer m_silence;
};

} // namespace gamenight::slalom

#include "windows_output.moc"
