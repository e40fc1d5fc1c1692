#include "slalom/audio/sound_output.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QMediaDevices>
#include <QTimer>

#include <algorithm>
#include <chrono>

namespace gamenight::slalom {
namespace {

/// Multimedia ends the whole program if it is used without a backend, so look for one first.
bool hasBackend()
{
    const QStringList paths = QCoreApplication::libraryPaths();
    return std::ranges::any_of(paths, [](const QString &path) {
        return !QDir(path + QStringLiteral("/multimedia")).entryList(QDir::Files).isEmpty();
    });
}

} // namespace

class MultimediaOutput : public QObject, public SoundOutput
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "gamenight.slalom.SoundOutput/1")
    Q_INTERFACES(gamenight::slalom::SoundOutput)

public:
    void play(const QByteArray &samples) override
    {
        // Asked each time, since headphones come and go.
        const QAudioDevice device = m_hasBackend ? QMediaDevices::defaultAudioOutput() : QAudioDevice();
        if (device.isNull()) {
            return;
        }
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);

        // The application owns the sink, so that it goes before the sound system does.
        auto *sink = new QAudioSink(device, format, QCoreApplication::instance());
        auto *buffer = new QBuffer(sink);
        buffer->setData(samples);
        buffer->open(QIODevice::ReadOnly);
        sink->start(buffer);
        // A failing device never reports the end of a sound.
        const std::chrono::microseconds length(format.durationForBytes(static_cast<qint32>(samples.size())));
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(length) + latency, sink, &QObject::deleteLater);
    }

private:
    static constexpr std::chrono::milliseconds latency{600};

    bool m_hasBackend = hasBackend();
};

} // namespace gamenight::slalom

#include "multimedia_output.moc"
