#include "bowling/store/club_copy.h"

#include "common/model/files.h"
#include "common/model/strings.h"

#include <QTemporaryDir>

#include <limits>

namespace gamenight::bowling {

namespace {

void copyTable(Database &from, Database &to, const QString &table)
{
    const QStringList columns = to.columns(table);
    if (from.columns(table) != columns) {
        throw StoreError(StoreError::Cause::Damaged, from.path());
    }
    QSqlQuery insert =
        to.prepare(u"INSERT INTO %1 VALUES(%2)"_s.arg(table, QStringList(columns.size(), u"?"_s).join(u',')));
    QVariantList values(columns.size());
    from.forEach("SELECT * FROM "_L1 + table, {}, [&](const QSqlQuery &row) {
        for (int column = 0; column < values.size(); ++column) {
            values[column] = row.isNull(column) ? QVariant() : row.value(column);
        }
        to.run(insert, values);
    });
}

} // namespace

void checkIntact(Database &db)
{
    if (db.value(u"PRAGMA quick_check(1)"_s).toString() != "ok"_L1) {
        throw StoreError(StoreError::Cause::Damaged, db.path());
    }
}

QByteArray clubBytes(Database &club)
{
    checkIntact(club);
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw StoreError(StoreError::Cause::Other, club.path(), scratch.errorString());
    }
    const QString copy = scratch.filePath(u"club.sqlite"_s);
    club.run(u"VACUUM INTO ?"_s, {copy});
    return readFile(copy, std::numeric_limits<int>::max());
}

void replaceContents(Database &from, Database &to)
{
    to.transactionWithoutKeys([&] {
        from.snapshot([&] {
            for (const QString &table : to.tables()) {
                to.run("DELETE FROM "_L1 + table);
                copyTable(from, to, table);
            }
        });
    });
}

} // namespace gamenight::bowling
