#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

class QThread;

namespace gamenight::bowling {

/// Runs one piece of work at a time on another thread. Destroying it cancels the work and waits for it.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    struct Ending
    {
        bool cancelled = false;
        /// What the work threw, if anything else.
        QString error;

        [[nodiscard]] bool succeeded() const { return !cancelled && error.isEmpty(); }
    };
    /// The work calls this with the share that it has done. After cancel(), the call throws.
    using Report = std::function<void(double done)>;

    explicit BackgroundJob(QObject *parent = nullptr);
    ~BackgroundJob() override;

    /// Not while it is running. `done` is called on this thread.
    void start(std::function<void(const Report &)> work, std::function<void(const Ending &)> done);
    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isRunning() const { return m_thread != nullptr; }

signals:
    void progressed(int percent);

private:
    [[nodiscard]] Ending run(const std::function<void(const Report &)> &work);

    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_cancelled = false;
};

} // namespace gamenight::bowling
