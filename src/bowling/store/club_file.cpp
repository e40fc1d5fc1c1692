#include "bowling/store/club_file.h"

#include "bowling/store/schema.h"
#include "common/model/strings.h"

#include <QDir>
#include <QFileInfo>
#include <QThread>

namespace gamenight::bowling {

namespace {

/// A file up to this size is checked whole on opening. A larger one would delay the window, and is checked by the
/// day's first backup instead.
constexpr qint64 largestCheckedOnOpening = 1 << 20;

void checkIfSmall(Database &db)
{
    if (QFileInfo(db.path()).size() <= largestCheckedOnOpening) {
        checkIntact(db);
    }
}

/// With a write-ahead log, readers and a writer never wait for each other.
void useWriteAheadLog(Database &db)
{
    // SQLite does not wait its turn for this one statement, so two programs that make the file at once must.
    constexpr int tries = 200;
    constexpr unsigned long pauseMs = 10;
    for (int attempt = 1;; ++attempt) {
        try {
            db.run(u"PRAGMA journal_mode = WAL"_s);
            return;
        } catch (const StoreError &error) {
            if (error.cause() != StoreError::Cause::Busy || attempt == tries) {
                throw;
            }
            QThread::msleep(pauseMs);
        }
    }
}

std::unique_ptr<Database> openChecked(const QString &path, Database::Access access)
{
    auto db = std::make_unique<Database>(path, access);
    if (!holdsClub(*db)) {
        return nullptr;
    }
    checkIfSmall(*db);
    return db;
}

/// SQLite takes a file of one byte for an empty one, and would write over it.
void refuseStub(const QString &path)
{
    if (QFileInfo(path).size() == 1) {
        throw StoreError(StoreError::Cause::Damaged, path);
    }
}

} // namespace

std::unique_ptr<Database> openForWriting(const QString &path)
{
    refuseStub(path);
    const QFileInfo file(path);
    if (!QDir().mkpath(file.absolutePath()) || (file.exists() && !file.isWritable())) {
        throw StoreError(StoreError::Cause::ReadOnly, path);
    }
    auto db = std::make_unique<Database>(path, Database::Access::Write);
    const bool isNew = !holdsClub(*db);
    checkIfSmall(*db);
    useWriteAheadLog(*db);
    db->run(u"PRAGMA synchronous = FULL"_s);
    db->run(u"PRAGMA foreign_keys = ON"_s);
    if (isNew) {
        createSchema(*db);
    }
    return db;
}

std::unique_ptr<Database> openForReading(const QString &path)
{
    const QFileInfo file(path);
    if (!file.exists()) {
        return nullptr;
    }
    refuseStub(path);
    // Even a reader makes two files beside the database. Where it cannot, or would make them read-only for good,
    // nobody can be writing either, and the file alone is the whole club unless a log was left behind.
    const bool hasLog = QFileInfo(path + "-wal"_L1).size() > 0;
    if (!file.isWritable() && !hasLog) {
        return openChecked(path, Database::Access::Frozen);
    }
    try {
        return openChecked(path, Database::Access::Read);
    } catch (const StoreError &error) {
        if (hasLog || error.cause() == StoreError::Cause::Busy) {
            throw;
        }
        return openChecked(path, Database::Access::Frozen);
    }
}

std::unique_ptr<Database> openEmptyClub()
{
    auto db = std::make_unique<Database>(u":memory:"_s, Database::Access::Write);
    createSchema(*db);
    db->run(u"PRAGMA query_only = ON"_s);
    return db;
}

void checkIntact(Database &db)
{
    if (db.value(u"PRAGMA quick_check(1)"_s).toString() != "ok"_L1) {
        throw StoreError(StoreError::Cause::Damaged, db.path());
    }
}

} // namespace gamenight::bowling
