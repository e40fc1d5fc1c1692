#include "bowling/store/database.h"

#include "common/model/strings.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QStorageInfo>
#include <QUrl>

#include <atomic>

namespace gamenight::bowling {

namespace {

/// SQLite's primary result codes.
enum SqliteCode {
    SqlitePermission = 3,
    SqliteBusy = 5,
    SqliteLocked = 6,
    SqliteReadOnly = 8,
    SqliteInputOutput = 10,
    SqliteCorrupt = 11,
    SqliteFull = 13,
    SqliteCannotOpen = 14,
    SqliteNotADatabase = 26,
};

/// Long enough for another command to finish the largest import.
constexpr int busyTimeoutMs = 60'000;

bool isNearlyFull(const QString &path)
{
    constexpr qint64 leastRoom = 1 << 20;
    const QStorageInfo disk(QFileInfo(path).absolutePath());
    return disk.isValid() && disk.bytesAvailable() < leastRoom;
}

StoreError::Cause causeOf(const QSqlError &error, const QString &path)
{
    using enum StoreError::Cause;
    constexpr int primaryCode = 0xFF;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case SqliteFull:
        return Full;
    case SqliteInputOutput:
        return isNearlyFull(path) ? Full : Other;
    case SqliteCannotOpen:
    case SqlitePermission:
    case SqliteReadOnly:
        return isNearlyFull(path) ? Full : ReadOnly;
    case SqliteBusy:
    case SqliteLocked:
        return Busy;
    case SqliteCorrupt:
    case SqliteNotADatabase:
        return Damaged;
    default:
        return Other;
    }
}

} // namespace

StoreError::StoreError(Cause cause, const QString &path, const QString &detail)
    : Error(describe(cause, QDir::toNativeSeparators(path), detail))
    , m_cause(cause)
{
}

QString StoreError::describe(Cause cause, const QString &path, const QString &detail)
{
    switch (cause) {
    case Cause::Full:
        return tr("The disk is full, so nothing more can be stored in %1. Free some space and try again.").arg(path);
    case Cause::ReadOnly:
        return tr("Nothing can be stored in %1: the file or its folder is read-only, or cannot be reached.").arg(path);
    case Cause::Unreadable:
        return tr("%1 cannot be read: the file or its folder is closed to you, or cannot be reached.").arg(path);
    case Cause::Busy:
        return tr("Another window or command is still using %1. Try again in a moment.").arg(path);
    case Cause::Unmovable:
        return tr("%1 cannot be moved aside: another window or program has it open, or its folder is read-only. Close "
                  "the other one, then try again.")
            .arg(path);
    case Cause::Damaged:
        return tr("%1 is damaged, or is not a club's file. It has been left as it is.").arg(path);
    case Cause::Newer:
        return detail;
    case Cause::Other:
        break;
    }
    return tr("%1 could not be read or written, perhaps because the disk is full or faulty (%2).").arg(path, detail);
}

Database::Database(const QString &path, Access access)
    : m_path(path)
{
    static std::atomic<quint64> connections = 0;
    m_connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, u"club-%1"_s.arg(++connections));

    QString options = u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeoutMs);
    m_connection.setDatabaseName(path);
    if (access != Access::Write) {
        options += ";QSQLITE_OPEN_READONLY"_L1;
    }
    if (access == Access::Frozen) {
        options += ";QSQLITE_OPEN_URI"_L1;
        // SQLite refuses a host, so a share's "//server" must be part of the path. A drive's letter needs a slash.
        const QString whole = QFileInfo(path).absoluteFilePath();
        const QByteArray encoded = QUrl::toPercentEncoding(whole.startsWith(u'/') ? whole : u'/' + whole, "/:");
        m_connection.setDatabaseName(u"file://%1?immutable=1"_s.arg(QLatin1StringView(encoded)));
    }
    m_connection.setConnectOptions(options);
    if (!m_connection.open()) {
        const QSqlError error = m_connection.lastError();
        close();
        fail(error);
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_prepared.clear();
    m_connection.close();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::fail(const QSqlError &error) const
{
    throw StoreError(causeOf(error, m_path), m_path,
                     error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
}

QSqlQuery Database::prepare(const QString &sql)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        fail(query.lastError());
    }
    return query;
}

void Database::run(QSqlQuery &prepared, const QVariantList &values)
{
    int place = 0;
    for (const QVariant &given : values) {
        // The driver would store a default QString as NULL.
        const bool nullText = given.typeId() == QMetaType::QString && given.toString().isNull();
        prepared.bindValue(place++, nullText ? QVariant(u""_s) : given);
    }
    if (!prepared.exec()) {
        fail(prepared.lastError());
    }
}

QVariant Database::runOnce(const QString &sql, const QVariantList &values, QVariant (*result)(QSqlQuery &))
{
    const auto runToResult = [&](QSqlQuery &query) {
        // An unfinished statement would keep the file locked.
        const auto release = qScopeGuard([&] { query.finish(); });
        run(query, values);
        return result(query);
    };
    if (values.isEmpty()) {
        QSqlQuery query = prepare(sql);
        return runToResult(query);
    }
    const auto known = m_prepared.find(sql);
    return runToResult((known != m_prepared.end() ? known : m_prepared.emplace(sql, prepare(sql)).first)->second);
}

qint64 Database::run(const QString &sql, const QVariantList &values)
{
    return runOnce(sql, values, [](QSqlQuery &query) { return query.lastInsertId(); }).toLongLong();
}

void Database::runScript(const QString &statements)
{
    for (const QString &statement : statements.split(u';')) {
        if (!statement.trimmed().isEmpty()) {
            run(statement);
        }
    }
}

void Database::forEach(const QString &sql, const QVariantList &values,
                       const std::function<void(const QSqlQuery &)> &row)
{
    QSqlQuery query = prepare(sql);
    run(query, values);
    while (query.next()) {
        row(query);
    }
    // A damaged page ends the rows early, just as their true end does.
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    return runOnce(sql, values, [](QSqlQuery &query) { return query.next() ? query.value(0) : QVariant(); });
}

QStringList Database::tables()
{
    QStringList names;
    forEach(u"SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"_s, {},
            [&](const QSqlQuery &row) { names.append(row.value(0).toString()); });
    return names;
}

QStringList Database::columns(const QString &table)
{
    QStringList names;
    forEach(u"SELECT name FROM pragma_table_info(?)"_s, {table},
            [&](const QSqlQuery &row) { names.append(u'"' + row.value(0).toString() + u'"'); });
    return names;
}

void Database::transaction(const std::function<void()> &work)
{
    // A plain BEGIN would fail at once, instead of waiting, if another program wrote after our first read.
    enclose(u"BEGIN IMMEDIATE"_s, work);
}

void Database::rehearse(const std::function<void()> &work)
{
    transaction([&] {
        run(u"SAVEPOINT rehearsal"_s);
        work();
        run(u"ROLLBACK TO rehearsal"_s);
    });
}

void Database::snapshot(const std::function<void()> &work)
{
    enclose(u"BEGIN"_s, work);
}

void Database::transactionWithoutKeys(const std::function<void()> &work)
{
    Q_ASSERT(m_depth == 0);
    run(u"PRAGMA foreign_keys = OFF"_s);
    const auto restore = qScopeGuard([this] { QSqlQuery(m_connection).exec(u"PRAGMA foreign_keys = ON"_s); });
    transaction(work);
}

void Database::enclose(const QString &begin, const std::function<void()> &work)
{
    const bool outermost = m_depth == 0;
    run(outermost ? begin : u"SAVEPOINT nested"_s);
    ++m_depth;
    const auto leave = qScopeGuard([this] { --m_depth; });
    try {
        work();
        run(outermost ? u"COMMIT"_s : u"RELEASE nested"_s);
    } catch (...) {
        // Unchecked: after a full disk, SQLite has already rolled back.
        QSqlQuery undo(m_connection);
        undo.exec(outermost ? u"ROLLBACK"_s : u"ROLLBACK TO nested"_s);
        if (!outermost) {
            undo.exec(u"RELEASE nested"_s);
        }
        throw;
    }
}

} // namespace gamenight::bowling
