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

/// It gets the club, and the backup to call before its first change. False if it refuses, having changed nothing.
using ImportWork = std::function<bool(ClubStore &, const std::function<void()> &backUp)>;

/// Does the work on the club of a data folder, in one transaction. A club is made or upgraded only for work that goes
/// through, which may be run twice to find that out.
void changeClubByImport(const AppContext &context, ClubChange *change, const ImportWork &work);

/// The same, taken back at its end. It neither makes nor upgrades a club.
void rehearseOnClub(const QString &dataDir, const std::function<void(ClubStore &)> &work);

} // namespace gamenight::bowling
