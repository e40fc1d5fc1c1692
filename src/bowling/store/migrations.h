#pragma once

namespace gamenight::bowling {

class Database;

constexpr int schemaVersion = 2;

/// Takes a club's tables from one version to a later one, in one transaction. Version 0 is an empty database: a new
/// club goes through the same steps as an old one, so the two cannot differ.
void migrate(Database &db, int from, int to = schemaVersion);

// The steps. Each works in plain SQL on the tables as the steps before it left them, and never changes once released.
void createFirstTables(Database &db);
void addGameDetails(Database &db);
void upgradeLeagues(Database &db);
void addImportAnswers(Database &db);
void cleanBowlerNames(Database &db);

} // namespace gamenight::bowling
