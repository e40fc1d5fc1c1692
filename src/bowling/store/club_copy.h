#pragma once

#include "bowling/store/database.h"

// Whole copies of a club. Each function throws StoreError.
namespace gamenight::bowling {

/// Reads every page of the file.
void checkIntact(Database &db);

/// The club as the bytes of one file that needs no other. A damaged club is refused.
[[nodiscard]] QByteArray clubBytes(Database &club);

/// Gives one club the rows of another of the same version, in one transaction.
void replaceContents(Database &from, Database &to);

} // namespace gamenight::bowling
