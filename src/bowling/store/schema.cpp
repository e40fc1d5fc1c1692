#include "bowling/store/schema.h"

#include "bowling/model/names.h"
#include "bowling/store/database.h"
#include "bowling/store/migrations.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"

#include <QDir>
#include <QMap>

namespace gamenight::bowling {

namespace {

/// "GNbw", in the file's header: tells a club from any other SQLite file.
constexpr int applicationId = 0x474E6277;

// Dates are Julian day numbers. A bowler who is not "kept" came from a name typed on a game, and leaves with the last
// such game, so that a slip of the keys does not stay on the list. Former names let an old spreadsheet find a bowler
// who was since renamed or merged.
constexpr auto firstTables = R"(
CREATE TABLE bowlers(
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE,
    retired INTEGER NOT NULL DEFAULT 0,
    kept INTEGER NOT NULL);
CREATE TABLE former_names(
    key TEXT PRIMARY KEY,
    bowler_id INTEGER NOT NULL REFERENCES bowlers ON DELETE CASCADE);
CREATE TABLE leagues(
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    definition TEXT NOT NULL);
CREATE TABLE league_bowlers(
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    bowler_id INTEGER NOT NULL REFERENCES bowlers,
    PRIMARY KEY(league_id, number));
CREATE TABLE sheets(
    id INTEGER PRIMARY KEY,
    setup TEXT NOT NULL);
CREATE TABLE sources(
    id INTEGER PRIMARY KEY,
    file_name TEXT NOT NULL UNIQUE);
CREATE TABLE games(
    id INTEGER PRIMARY KEY,
    bowler_id INTEGER REFERENCES bowlers,
    day INTEGER,
    number INTEGER NOT NULL DEFAULT 0,
    rules TEXT NOT NULL DEFAULT 'standard',
    balls TEXT NOT NULL DEFAULT '',
    score INTEGER,
    league_id INTEGER REFERENCES leagues ON DELETE SET NULL,
    week INTEGER NOT NULL DEFAULT 0,
    team INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL DEFAULT 0,
    sheet_id INTEGER REFERENCES sheets ON DELETE SET NULL,
    line INTEGER NOT NULL DEFAULT 0,
    source_id INTEGER REFERENCES sources);
CREATE INDEX games_by_bowler ON games(bowler_id);
CREATE INDEX games_by_league ON games(league_id) WHERE league_id IS NOT NULL;
CREATE INDEX games_by_sheet ON games(sheet_id) WHERE sheet_id IS NOT NULL;
CREATE TABLE state(
    key TEXT PRIMARY KEY,
    value)
)";

// A deleted game is remembered so that importing its file again does not bring it back unasked.
constexpr auto gameDetailTables = R"(
ALTER TABLE games ADD COLUMN ball TEXT;
ALTER TABLE games ADD COLUMN centre TEXT;
ALTER TABLE games ADD COLUMN pattern TEXT;
ALTER TABLE games ADD COLUMN note TEXT;
CREATE TABLE deleted_games(
    id INTEGER PRIMARY KEY,
    bowler_id INTEGER REFERENCES bowlers ON DELETE CASCADE,
    day INTEGER,
    number INTEGER NOT NULL,
    rules TEXT NOT NULL,
    balls TEXT NOT NULL,
    score INTEGER NOT NULL,
    week INTEGER NOT NULL,
    source_id INTEGER REFERENCES sources)
)";

} // namespace

int clubVersion(Database &db)
{
    int version = 0;
    db.snapshot([&] {
        version = db.value(u"PRAGMA user_version"_s).toInt();
        if (db.value(u"PRAGMA application_id"_s).toInt() != applicationId || version < 1 || db.tables().isEmpty()) {
            throw StoreError(StoreError::Cause::Damaged, db.path());
        }
        try {
            refuseNewerVersion(QDir::toNativeSeparators(db.path()), version, schemaVersion);
        } catch (const Error &error) {
            throw StoreError(StoreError::Cause::Newer, db.path(), error.message());
        }
    });
    return version;
}

void createFirstTables(Database &db)
{
    db.runScript(QString::fromLatin1(firstTables));
    db.run(u"PRAGMA application_id = %1"_s.arg(applicationId));
}

/// Version 1 let a name hold letters that turn round the text beside it.
void cleanBowlerNames(Database &db)
{
    QMap<qint64, QString> cleaned;
    db.forEach(u"SELECT id, name FROM bowlers"_s, {}, [&](const QSqlQuery &row) {
        if (const QString name = row.value(1).toString(); withoutDirectionControls(name) != name) {
            cleaned.insert(row.value(0).toLongLong(), tidyName(name).isEmpty() ? u"?"_s : tidyName(name));
        }
    });
    for (auto bowler = cleaned.cbegin(); bowler != cleaned.cend(); ++bowler) {
        // Two bowlers stay two, even if they now read alike.
        QString name = bowler.value();
        for (int number = 2;
             !db.value(u"SELECT 1 FROM bowlers WHERE key = ? AND id <> ?"_s, {nameKey(name), bowler.key()}).isNull();
             ++number) {
            name = u"%1 (%2)"_s.arg(bowler.value(), QString::number(number));
        }
        db.run(u"UPDATE bowlers SET name = ?, key = ? WHERE id = ?"_s, {name, nameKey(name), bowler.key()});
    }
}

void addGameDetails(Database &db)
{
    db.runScript(QString::fromLatin1(gameDetailTables));
}

} // namespace gamenight::bowling
