#include "common/model/error.h"
#include "common/model/job.h"
#include "support/test_support.h"

#include <QSignalSpy>
#include <QThread>

using namespace gamenight;

namespace {

void workUntilCancelled(const JobControl &control)
{
    while (true) {
        control.report(0.5);
        QThread::msleep(1);
    }
}

} // namespace

class JobTest : public QObject
{
    Q_OBJECT

private slots:
    void theValueComesBackToThisThread()
    {
        Job job;
        QThread *worker = nullptr;
        QThread *receiver = nullptr;
        job.start([](const JobControl &) { return QThread::currentThread(); },
                  [&](const JobResult<QThread *> &result) {
                      worker = result.value.value();
                      receiver = QThread::currentThread();
                  });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(receiver, thread());
        QVERIFY(worker != nullptr && worker != thread());
    }

    void theLatestRequestWins()
    {
        Job job;
        QList<int> answers;
        job.start(workUntilCancelled, [&](const JobResult<> &) { answers += 0; });
        for (const int number : {1, 2, 3}) {
            job.start([number](const JobControl &) { return number; },
                      [&](const JobResult<int> &result) { answers += result.value.value(); });
        }
        job.finish();
        QCoreApplication::processEvents();
        QCOMPARE(answers, QList<int>{3});
    }

    void aFailureKeepsItsMessage()
    {
        Job job;
        JobResult<> ending;
        job.start([](const JobControl &) { throw Error("Déjà vu"); },
                  [&](JobResult<> result) { ending = std::move(result); });
        job.finish();
        QVERIFY(!ending.value && !ending.cancelled);
        QCOMPARE(ending.error, "Déjà vu");
    }

    void cancellingIsReported()
    {
        Job job;
        QSignalSpy progress(&job, &Job::progressed);
        JobResult<> ending;
        job.start(workUntilCancelled, [&](JobResult<> result) { ending = std::move(result); });
        QTRY_COMPARE(progress.size(), 1);
        QCOMPARE(progress[0][0].toInt(), 50);
        job.cancel();
        QTRY_VERIFY(ending.cancelled);
        QVERIFY(!ending.value);
    }

    void destroyingItStopsTheWorkWithoutAnAnswer()
    {
        bool answered = false;
        Job().start(workUntilCancelled, [&](const JobResult<> &) { answered = true; });
        QCoreApplication::processEvents();
        QVERIFY(!answered);
    }
};

GAMENIGHT_TEST(JobTest)
#include "job_test.moc"
