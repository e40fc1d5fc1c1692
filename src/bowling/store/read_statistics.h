#pragma once

#include "bowling/model/statistics.h"
#include "bowling/store/club_store.h"

#include <QMap>

namespace gamenight::bowling {

/// The statistics of the finished games that the filter lets through, guests' games aside. Games under different
/// rules are never mixed: a filter that names none stands for the standard rules. The club's warning() then names
/// any game that counted only by its total because its balls are damaged.
[[nodiscard]] ClubStatistics readStatistics(ClubStore &club, GameFilter filter);
/// The same with the leagues' schedules, which head-to-head records need to know who played whom.
[[nodiscard]] ClubStatistics readWithSchedules(ClubStore &club, const GameFilter &filter);

/// What the club's games can be told apart by.
struct StatisticsChoices
{
    QMap<RecordId, QString> leagues;
    /// The last used first.
    QMap<GameDetail, QStringList> details;
    bool hasOtherScoring = false;
};

[[nodiscard]] StatisticsChoices readStatisticsChoices(ClubStore &club);

} // namespace gamenight::bowling
