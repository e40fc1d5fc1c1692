#include "bowling/view/club/background_job.h"

#include <QThread>

namespace gamenight::bowling {

namespace {

class JobCancelled : public std::exception
{
};

} // namespace

BackgroundJob::BackgroundJob(QObject *parent)
    : QObject(parent)
{
}

BackgroundJob::~BackgroundJob()
{
    if (m_thread) {
        cancel();
        m_thread->wait();
    }
}

void BackgroundJob::start(std::function<void(const Report &)> work, std::function<void(const Ending &)> done)
{
    Q_ASSERT(!isRunning());
    m_cancelled = false;
    m_thread.reset(QThread::create([this, work = std::move(work), done = std::move(done)] {
        QMetaObject::invokeMethod(this, [this, done, ending = run(work)] {
            m_thread->wait();
            m_thread.reset();
            done(ending);
        });
    }));
    m_thread->start();
}

BackgroundJob::Ending BackgroundJob::run(const std::function<void(const Report &)> &work)
{
    int reported = -1;
    try {
        work([&](double done) {
            if (m_cancelled) {
                throw JobCancelled();
            }
            if (const int percent = qRound(done * 100); std::exchange(reported, percent) != percent) {
                emit progressed(percent);
            }
        });
    } catch (const JobCancelled &) {
        return {true, {}};
    } catch (const std::exception &error) {
        return {false, QString::fromUtf8(error.what())};
    }
    return {};
}

} // namespace gamenight::bowling
