#pragma once

#include "bowling/store/club_copy.h"

#include <memory>

// Opening a club's file. Each function throws StoreError, and none changes a file that it refuses.
namespace gamenight::bowling {

/// False only if the file is known not to be there: a folder that cannot be looked into is an error.
[[nodiscard]] bool clubFileExists(const QString &path);

/// Makes the folder and the file if they are missing. An older file is backed up, then upgraded.
[[nodiscard]] std::unique_ptr<Database> openForWriting(const QString &path);

/// Works on a full disk and in a read-only folder too. Null if the file is missing. An older file stays as it is, and
/// an upgraded copy of it is read.
[[nodiscard]] std::unique_ptr<Database> openForReading(const QString &path);

/// The same in the file's own version, to copy it.
[[nodiscard]] std::unique_ptr<Database> openAsStored(const QString &path);

/// For work that may come to nothing. A file that is missing or older stays so, and a club in memory takes the writes.
[[nodiscard]] std::unique_ptr<Database> openForTrial(const QString &path);
[[nodiscard]] bool isInMemory(const Database &club);
/// Makes the file, in one step, of a club in memory. False if there is a file already. It may throw any Error.
[[nodiscard]] bool placeNewClub(const QString &path, Database &club);

/// A club with nothing in it, in memory.
[[nodiscard]] std::unique_ptr<Database> openEmptyClub();

} // namespace gamenight::bowling
