#pragma once

#include "bowling/store/database.h"

#include <memory>

// Opening a club's file. Each function throws StoreError, and none changes a file that it refuses.
namespace gamenight::bowling {

/// Makes the folder and the file if they are missing.
[[nodiscard]] std::unique_ptr<Database> openForWriting(const QString &path);

/// Works on a full disk and in a read-only folder too. Null if the file is missing or holds nothing yet.
[[nodiscard]] std::unique_ptr<Database> openForReading(const QString &path);

/// A club with nothing in it, in memory.
[[nodiscard]] std::unique_ptr<Database> openEmptyClub();

/// Reads every page of the file.
void checkIntact(Database &db);

} // namespace gamenight::bowling
