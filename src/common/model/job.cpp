#include "common/model/job.h"

#include <QThread>

#include <algorithm>
#include <utility>

namespace gamenight {
namespace {

#ifdef __MINGW32__
/// MinGW frees a thread's variables before their destructors run. Qt's compiled patterns keep one, whose destructor
/// then fails as the thread ends, and the program can never exit.
[[maybe_unused]] const bool patternsAreInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

class WorkCancelled : public std::exception
{
};

} // namespace

void JobControl::report(double done) const
{
    if (m_cancelled) {
        throw WorkCancelled();
    }
    if (const int percent = qRound(done * 100); std::exchange(m_percent, percent) != percent) {
        m_progressed(percent);
    }
}

struct Job::Run
{
    quint64 number = 0;
    JobControl control;
    Ending ending;
    QString error;
    bool cancelled = false;
    std::unique_ptr<QThread> thread;
};

Job::Job(QObject *parent)
    : QObject(parent)
{
}

Job::~Job()
{
    abandon();
    for (const auto &run : m_runs) {
        run->thread->wait();
    }
}

void Job::cancel()
{
    if (m_current != nullptr) {
        m_current->control.m_cancelled = true;
    }
}

void Job::abandon()
{
    cancel();
    m_current = nullptr;
}

void Job::finish()
{
    // The current run is the last, and what it calls may destroy this job.
    while (m_runs.size() > 1) {
        collect(m_runs.front()->number);
    }
    if (!m_runs.empty()) {
        collect(m_runs.front()->number);
    }
}

void Job::launch(std::function<void(const JobControl &)> work, Ending ending)
{
    abandon();
    Run *run = m_runs.emplace_back(std::make_unique<Run>()).get();
    m_current = run;
    const quint64 number = ++m_started;
    run->number = number;
    run->ending = std::move(ending);
    run->control.m_progressed = [this, number](int percent) {
        QMetaObject::invokeMethod(this, [this, number, percent] {
            if (m_current != nullptr && m_current->number == number) {
                emit progressed(percent);
            }
        });
    };
    run->thread.reset(QThread::create([this, run, number, task = std::move(work)] {
        try {
            task(run->control);
        } catch (const std::exception &error) {
            // Work may stop by an exception of its own once it sees the request.
            run->cancelled = run->control.isCancelled();
            run->error = run->cancelled ? QString() : QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, number] { collect(number); });
    }));
    run->thread->start();
}

void Job::collect(quint64 number)
{
    const auto found = std::ranges::find(m_runs, number, &Run::number);
    if (found == m_runs.end()) {
        return;
    }
    const std::unique_ptr<Run> run = std::move(*found);
    m_runs.erase(found);
    run->thread->wait();
    if (run.get() == m_current) {
        m_current = nullptr;
        run->ending(run->error, run->cancelled);
    }
}

} // namespace gamenight
