#include "bowling/store/records.h"

#include "bowling/model/date_text.h"
#include "common/model/strings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRandomGenerator>

#include <algorithm>
#include <mutex>

namespace gamenight::bowling {

RecordId newRecordIds(qint64 count)
{
    // The clock orders the ids; the random low bits keep two programs apart within one millisecond.
    constexpr int randomBits = 20;
    static std::mutex mutex;
    static RecordId next = 0;

    const RecordId fresh =
        (QDateTime::currentMSecsSinceEpoch() << randomBits) + QRandomGenerator::global()->bounded(1 << randomBits);
    const std::scoped_lock lock(mutex);
    const RecordId first = std::max(fresh, next);
    next = first + count;
    return first;
}

RecordId newRecordId()
{
    return newRecordIds(1);
}

QString describeGame(const GameRecord &game)
{
    QStringList details{game.date.isValid() ? dateText(game.date)
                                            : QCoreApplication::translate("GameRecord", "undated")};
    if (game.score) {
        details.append(QString::number(*game.score));
    }
    return u"%1 (%2)"_s.arg(game.bowler.isEmpty() ? QCoreApplication::translate("GameRecord", "Guest") : game.bowler,
                            details.join(", "_L1));
}

} // namespace gamenight::bowling
