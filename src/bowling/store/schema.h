#pragma once

namespace gamenight::bowling {

class Database;

constexpr int schemaVersion = 1;

/// False for a file that holds nothing yet. Throws StoreError for one that is damaged, newer or not a club's.
[[nodiscard]] bool holdsClub(Database &db);

/// Gives an empty file its tables.
void createSchema(Database &db);

} // namespace gamenight::bowling
