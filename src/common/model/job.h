#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

class QThread;

namespace gamenight {

/// What work on another thread knows of its job.
class JobControl
{
public:
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    /// Tells the share that is done, from 0 to 1. Once the job is cancelled this throws, which ends the work.
    void report(double done) const;

private:
    friend class Job;

    std::atomic<bool> m_cancelled = false;
    mutable int m_percent = -1;
    std::function<void(int)> m_progressed;
};

/// How work ended: with a value, with the message of what it threw, or cancelled.
template <typename Value = std::monostate>
struct JobResult
{
    std::optional<Value> value;
    QString error;
    bool cancelled = false;
};

/// The one way to work off the window's thread. The latest request wins. Destroying it cancels the work and waits.
class Job : public QObject
{
    Q_OBJECT

public:
    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    /// Abandons the work under way, and calls `work(const JobControl &)` on another thread. `done` is then called on
    /// this one, with a JobResult of what `work` returns.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Returned = std::invoke_result_t<Work &, const JobControl &>;
        using Result = JobResult<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>;
        const auto result = std::make_shared<Result>();
        launch(
            [result, task = std::move(work)](const JobControl &control) mutable {
                if constexpr (std::is_void_v<Returned>) {
                    task(control);
                    result->value.emplace();
                } else {
                    result->value.emplace(task(control));
                }
            },
            [result, receiver = std::move(done)](const QString &error, bool cancelled) mutable {
                result->error = error;
                result->cancelled = cancelled;
                receiver(std::move(*result));
            });
    }

    /// Asks the work to stop. `done` still says how it ended, since it may have been too late.
    void cancel();
    /// Asks the work to stop, and forgets it: `done` is not called.
    void abandon();
    /// Blocks until all work has ended, abandoned work too, then calls `done`.
    void finish();
    [[nodiscard]] bool isRunning() const { return m_current != nullptr; }

signals:
    void progressed(int percent);

private:
    struct Run;
    using Ending = std::function<void(const QString &error, bool cancelled)>;

    void launch(std::function<void(const JobControl &)> work, Ending ending);
    void collect(quint64 number);

    /// Abandoned ones stay here until their threads end.
    std::vector<std::unique_ptr<Run>> m_runs;
    Run *m_current = nullptr;
    quint64 m_started = 0;
};

} // namespace gamenight
