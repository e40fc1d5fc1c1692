#pragma once

#include "bowling/store/club_change.h"
#include "bowling/store/import/import_outcome.h"
#include "common/model/app_context.h"

namespace gamenight::bowling {

/// What the import would do. It changes nothing and makes no club, but tries a league out to find what it would refuse.
[[nodiscard]] ImportOutcome previewImport(const QString &dataDir, const ScoreFile &file, const ImportRequest &request,
                                          const Progress &progress = {});

/// Stores all of the games in one transaction, or none if there is an obstacle or anything throws, progress included.
[[nodiscard]] ImportOutcome runImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request,
                                      const Progress &progress = {}, const std::function<void()> &beforeChanging = {});

/// runImport() on the club of a data folder, after the day's backup and, if any game changes, one of its own. With a
/// place for it, it notes the way to take the import back.
[[nodiscard]] ImportOutcome importIntoClub(const AppContext &context, const ScoreFile &file,
                                           const ImportRequest &request, const Progress &progress = {},
                                           ClubChange *change = nullptr);

/// Gives work the club of a data folder, and the backup to call before its first change, in one transaction.
void changeClubByImport(const AppContext &context, ClubChange *change,
                        const std::function<void(ClubStore &, const std::function<void()> &backUp)> &work);

/// The same, taken back at its end. Where there is no club yet, it is tried on an empty one elsewhere.
void rehearseOnClub(const QString &dataDir, const std::function<void(ClubStore &)> &work);

} // namespace gamenight::bowling
