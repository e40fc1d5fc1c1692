#include "dice/view/odds_job.h"

#include <QtConcurrentRun>

namespace gamenight::dice {

OddsJob::~OddsJob()
{
    cancel();
}

void OddsJob::count(const std::optional<Expression> &expression)
{
    cancel();
    m_outcome = {};
    if (expression) {
        m_watcher = std::make_unique<QFutureWatcher<Outcome>>();
        connect(m_watcher.get(), &QFutureWatcherBase::finished, this, [this] {
            m_outcome = m_watcher->result();
            m_watcher.release()->deleteLater();
            emit changed();
        });
        m_watcher->setFuture(QtConcurrent::run([counted = *expression](QPromise<Outcome> &promise) {
            Outcome outcome;
            try {
                const Budget budget(limits::work, [&promise] { return promise.isCanceled(); });
                outcome.chances = std::make_shared<const Chances>(chancesOf(counted, budget));
            } catch (const DiceError &error) {
                outcome.error = error;
            } catch (const std::exception &error) {
                outcome.error = DiceError(DiceError::nowhere, QString::fromUtf8(error.what()));
            }
            promise.addResult(std::move(outcome));
        }));
    }
    emit changed();
}

void OddsJob::cancel()
{
    if (m_watcher) {
        m_watcher->cancel();
        m_watcher.reset();
    }
}

} // namespace gamenight::dice
