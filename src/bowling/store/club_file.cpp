#include "bowling/store/club_file.h"

#include "bowling/store/migrations.h"
#include "bowling/store/schema.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>
#include <QThread>

#include <filesystem>

namespace gamenight::bowling {

namespace {

/// A file up to this size is checked whole on opening. A larger one would delay the window, and is checked by the
/// day's first backup instead.
constexpr qint64 largestCheckedOnOpening = 1 << 20;
constexpr auto memoryPath = ":memory:"_L1;

std::unique_ptr<Database> openChecked(const QString &path, Database::Access access)
{
    // SQLite takes a file of one byte or none for a new one, and would drop a log that lies beside it.
    if (QFileInfo(path).size() <= 1) {
        throw StoreError(StoreError::Cause::Damaged, path);
    }
    auto db = std::make_unique<Database>(path, access);
    std::ignore = clubVersion(*db);
    if (QFileInfo(path).size() <= largestCheckedOnOpening) {
        checkIntact(*db);
    }
    return db;
}

bool hasBeside(const QString &path, QLatin1StringView ending)
{
    return QFileInfo(path + ending).size() > 0;
}

/// Only version 1 kept a write-ahead log.
bool keepsLog(const QString &path)
{
    Database frozen(path, Database::Access::Frozen);
    return clubVersion(frozen) == 1;
}

std::unique_ptr<Database> openInMemory(int version)
{
    auto db = std::make_unique<Database>(memoryPath, Database::Access::Write);
    migrate(*db, 0, version);
    return db;
}

std::unique_ptr<Database> upgradedCopy(Database &stored, int version)
{
    checkIntact(stored);
    auto copy = openInMemory(version);
    replaceContents(stored, *copy);
    migrate(*copy, version);
    return copy;
}

/// The file appears whole or not at all, so an empty one can only be damage.
void createClub(const QString &path)
{
    const QString draft = path + ".new"_L1;
    QFile::remove(draft);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    try {
        Database db(draft, Database::Access::Write);
        db.run(u"PRAGMA journal_mode = MEMORY"_s);
        migrate(db, 0);
    } catch (const StoreError &error) {
        throw StoreError(error.cause(), path, error.message());
    }
    if (!QFile::rename(draft, path)) {
        throw StoreError(StoreError::Cause::ReadOnly, path);
    }
}

void backUpBeforeUpgrade(Database &db, int version)
{
    const QByteArray bytes = clubBytes(db);
    const QString stem = QFileInfo(db.path()).dir().filePath(u"backups/club-version-%1"_s.arg(version));
    try {
        QString copy = stem + ".sqlite"_L1;
        for (int number = 2; QFileInfo::exists(copy); ++number) {
            // An upgrade that was cut short has made this very backup.
            if (QFileInfo(copy).size() == bytes.size() && readFile(copy, bytes.size()) == bytes) {
                return;
            }
            copy = u"%1-%2.sqlite"_s.arg(stem, QString::number(number));
        }
        writeFile(copy, bytes);
    } catch (const Error &error) {
        throw StoreError(StoreError::Cause::Other, db.path(), error.message());
    }
}

std::unique_ptr<Database> openToWrite(const QString &path)
{
    auto db = openChecked(path, Database::Access::Write);
    // A journal, unlike a write-ahead log, needs no memory shared between programs, so it is safe on a network share.
    // EXTRA flushes the journal's removal, which is what commits. Without spilling, readers wait only for that.
    // On macOS only a full flush reaches the disk.
    db->runScript(
        u"PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF; PRAGMA foreign_keys = ON"_s);
    return db;
}

/// Folds version 1's log into the file. It is refused while an older program has the club open.
void leaveWriteAheadLog(Database &db)
{
    // SQLite does not wait its turn for this one statement, and another program may just be having a look.
    constexpr int tries = 50;
    constexpr unsigned long pauseMs = 20;
    for (int attempt = 1;; ++attempt) {
        try {
            db.run(u"PRAGMA journal_mode = DELETE"_s);
            return;
        } catch (const StoreError &error) {
            if (error.cause() != StoreError::Cause::Busy || attempt == tries) {
                throw;
            }
            QThread::msleep(pauseMs);
        }
    }
}

void upgradeClub(Database &db)
{
    if (const int version = clubVersion(db); version < schemaVersion) {
        backUpBeforeUpgrade(db, version);
        leaveWriteAheadLog(db);
        migrate(db, version);
    }
}

/// Two programs that start together take turns to make or upgrade the file.
void withClubLock(const QString &path, const std::function<void()> &work)
{
    constexpr int patienceMs = 60'000;
    constexpr int abandonedAfterMs = 2000;
    QLockFile lock(path + ".lock"_L1);
    // A program killed as it took the lock has left no name in it. That of a running one is never removed.
    lock.setStaleLockTime(abandonedAfterMs);
    // Where the lock cannot be written, the work fails too, and names the cause.
    if (!lock.tryLock(patienceMs) && lock.error() == QLockFile::LockFailedError) {
        throw StoreError(StoreError::Cause::Busy, path);
    }
    work();
}

} // namespace

bool clubFileExists(const QString &path)
{
    const QFileInfo file(path);
    std::error_code failure;
    std::ignore = std::filesystem::symlink_status(file.filesystemAbsoluteFilePath(), failure);
    if (failure != std::errc::no_such_file_or_directory) {
        if (failure || !file.isFile() || !file.isReadable()) {
            throw StoreError(StoreError::Cause::Unreadable, path);
        }
        return true;
    }
    // A drive or share that is not there, a link to one, or a file in a folder's place.
    QFileInfo folder(file.absolutePath());
    while (!folder.exists() && !folder.isSymLink() && folder.absolutePath() != folder.absoluteFilePath()) {
        folder = QFileInfo(folder.absolutePath());
    }
    if (!folder.isDir()) {
        throw StoreError(StoreError::Cause::Unreadable, path);
    }
    if (hasBeside(path, "-wal"_L1)) {
        throw StoreError(StoreError::Cause::Damaged, path);
    }
    return false;
}

std::unique_ptr<Database> openForWriting(const QString &path)
{
    const bool exists = clubFileExists(path);
    if (!QDir().mkpath(QFileInfo(path).absolutePath()) || (exists && !QFileInfo(path).isWritable())) {
        throw StoreError(StoreError::Cause::ReadOnly, path);
    }
    if (!exists) {
        withClubLock(path, [&] {
            if (!clubFileExists(path)) {
                createClub(path);
            }
        });
    }
    if (auto db = openToWrite(path); clubVersion(*db) == schemaVersion) {
        return db;
    }
    // With the file closed: while we wait our turn, it would be in the way of whoever is upgrading it.
    withClubLock(path, [&] { upgradeClub(*openToWrite(path)); });
    return openToWrite(path);
}

std::unique_ptr<Database> openAsStored(const QString &path)
{
    if (!clubFileExists(path)) {
        return nullptr;
    }
    const bool writable = QFileInfo(path).isWritable();
    const bool isWhole = !hasBeside(path, "-wal"_L1) && !hasBeside(path, "-journal"_L1);
    // With a log, even a reader makes two files beside the database. Where it cannot, or would make them read-only for
    // good, nobody can be writing either.
    if (!writable && isWhole && keepsLog(path)) {
        return openChecked(path, Database::Access::Frozen);
    }
    try {
        return openChecked(path, Database::Access::Read);
    } catch (const StoreError &error) {
        // Only a writer can take back the half-made change of a program that was killed.
        if (error.cause() == StoreError::Cause::ReadOnly && writable && hasBeside(path, "-journal"_L1)) {
            return openChecked(path, Database::Access::Write);
        }
        if (!isWhole || error.cause() == StoreError::Cause::Busy || !keepsLog(path)) {
            throw;
        }
        return openChecked(path, Database::Access::Frozen);
    }
}

std::unique_ptr<Database> openForReading(const QString &path)
{
    auto stored = openAsStored(path);
    const int version = stored ? clubVersion(*stored) : schemaVersion;
    if (version == schemaVersion) {
        return stored;
    }
    auto copy = upgradedCopy(*stored, version);
    copy->run(u"PRAGMA query_only = ON"_s);
    return copy;
}

std::unique_ptr<Database> openForTrial(const QString &path)
{
    auto stored = openAsStored(path);
    const int version = stored ? clubVersion(*stored) : 0;
    if (version == schemaVersion) {
        stored.reset();
        return openForWriting(path);
    }
    auto copy = stored ? upgradedCopy(*stored, version) : openInMemory(schemaVersion);
    copy->run(u"PRAGMA foreign_keys = ON"_s);
    return copy;
}

bool isInMemory(const Database &club)
{
    return club.path() == memoryPath;
}

bool placeNewClub(const QString &path, Database &club)
{
    bool placed = false;
    // Where the folder cannot be made, writing fails, and names the cause.
    QDir().mkpath(QFileInfo(path).absolutePath());
    withClubLock(path, [&] {
        placed = !clubFileExists(path);
        if (placed) {
            writeFile(path, clubBytes(club));
        }
    });
    return placed;
}

std::unique_ptr<Database> openEmptyClub()
{
    auto db = openInMemory(schemaVersion);
    db->run(u"PRAGMA query_only = ON"_s);
    return db;
}

} // namespace gamenight::bowling
