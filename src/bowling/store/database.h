#pragma once

#include "common/model/error.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

class QSqlError;

namespace gamenight::bowling {

/// The database cannot be opened, read or written.
class StoreError : public Error
{
public:
    enum class Cause { Full, ReadOnly, Unreadable, Busy, Unmovable, Damaged, Newer, Other };

    StoreError(Cause cause, const QString &path, const QString &detail = {});

    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::StoreError)
    static QString describe(Cause cause, const QString &path, const QString &detail);

    Cause m_cause;
};

/// One connection to an SQLite file, for the thread that made it. Every failure is a StoreError.
class Database
{
public:
    enum class Access {
        Write,
        Read,
        /// Takes no lock and makes no file beside it: for a file that nothing is writing.
        Frozen
    };

    Database(const QString &path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    [[nodiscard]] QString path() const { return m_path; }

    /// Runs a statement, with a value for each "?". Returns the id of the row that it inserted, if it did.
    qint64 run(const QString &sql, const QVariantList &values = {});
    /// Statements apart by semicolons, with none inside them.
    void runScript(const QString &statements);
    /// Calls back for each row of the result.
    void forEach(const QString &sql, const QVariantList &values, const std::function<void(const QSqlQuery &)> &row);
    /// The first column of the first row; null if there is no row.
    [[nodiscard]] QVariant value(const QString &sql, const QVariantList &values = {});

    /// Those of the file, without SQLite's own.
    [[nodiscard]] QStringList tables();
    /// Each in quotes, ready for a statement.
    [[nodiscard]] QStringList columns(const QString &table);

    /// For a statement that is run many times.
    [[nodiscard]] QSqlQuery prepare(const QString &sql);
    void run(QSqlQuery &prepared, const QVariantList &values);

    /// All of the work or, if it throws, none of it. It waits for other writers first. Transactions nest.
    void transaction(const std::function<void()> &work);
    /// A transaction that is taken back at its end.
    void rehearse(const std::function<void()> &work);
    /// Several reads that see the same state, so keep it short: writers wait for its end.
    void snapshot(const std::function<void()> &work);
    /// A transaction in which rows may for a while refer to rows that are missing, and deletions do not cascade. It
    /// cannot be inside another.
    void transactionWithoutKeys(const std::function<void()> &work);

private:
    /// Statements that take values are prepared once. The others, such as pragmas, may act while being prepared.
    [[nodiscard]] QVariant runOnce(const QString &sql, const QVariantList &values, QVariant (*result)(QSqlQuery &));
    void enclose(const QString &begin, const std::function<void()> &work);
    void close();
    [[noreturn]] void fail(const QSqlError &error) const;

    QString m_path;
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_prepared;
    int m_depth = 0;
};

} // namespace gamenight::bowling
