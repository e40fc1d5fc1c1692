#pragma once

namespace gamenight::bowling {

class Database;

/// Throws StoreError for a file that is newer, not a club's, or empty: a club's file has its tables from birth.
[[nodiscard]] int clubVersion(Database &db);

} // namespace gamenight::bowling
