#include "bowling/store/club_change.h"

#include "common/model/strings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Temporary triggers belong to this connection alone, and are never written to the club's file.
void watchTable(Database &db, const QString &table, qsizetype index)
{
    const QStringList columns = db.columns(table);
    const auto values = [&](const QString &side) {
        return u"json_array(%1.%2)"_s.arg(side, columns.join(u',' + side + u'.'));
    };
    const QString note = u"INSERT INTO changed_rows VALUES(%1, %2, %3);"_s.arg(index);
    const QString taken = note.arg(u"0"_s, values(u"old"_s));
    const QString added = note.arg(u"1"_s, values(u"new"_s));
    const QString trigger = u"CREATE TEMP TRIGGER watch_%1_%2 AFTER %2 ON %1 WHEN %3 BEGIN %4 END"_s;
    db.run(trigger.arg(table, u"insert"_s, u"1"_s, added));
    db.run(trigger.arg(table, u"delete"_s, u"1"_s, taken));
    db.run(trigger.arg(table, u"update"_s, values(u"old"_s) + "<>"_L1 + values(u"new"_s), taken + added));
}

int crowdedLeagueSeats(Database &db)
{
    return db
        .value(u"SELECT count(*) FROM (SELECT 1 FROM games WHERE league_id IS NOT NULL "
               "GROUP BY league_id, week, team, position, number HAVING count(*) > 1)"_s)
        .toInt();
}

/// False if a row to take away is no longer as it was left, or one to put back has lost its place.
bool replayBackwards(Database &db, const ClubChange &change)
{
    std::vector<QSqlQuery> inserts;
    std::vector<QSqlQuery> deletes;
    for (const QString &table : change.tables) {
        const QStringList columns = db.columns(table);
        const QString marks = QStringList(columns.size(), u"?"_s).join(u',');
        inserts.push_back(db.prepare(u"INSERT OR IGNORE INTO %1 VALUES(%2)"_s.arg(table, marks)));
        deletes.push_back(db.prepare(u"DELETE FROM %1 WHERE %2 IS ?"_s.arg(table, columns.join(" IS ? AND "_L1))));
    }
    return std::all_of(change.rows.rbegin(), change.rows.rend(), [&](const ClubChange::Row &row) {
        QSqlQuery &opposite = (row.added ? deletes : inserts).at(row.table);
        db.run(opposite, QJsonDocument::fromJson(row.values).array().toVariantList());
        return opposite.numRowsAffected() == 1;
    });
}

} // namespace

ClubChange recordChange(Database &db, const std::function<void()> &work)
{
    ClubChange change;
    // Without this, a row that REPLACE removes would fire no trigger.
    db.run(u"PRAGMA recursive_triggers = ON"_s);
    db.transaction([&] {
        change.tables = db.tables();
        // Which sheet is open is no part of any work.
        change.tables.removeOne(u"state"_s);
        db.run(u"CREATE TEMP TABLE changed_rows(tableIndex, added, row)"_s);
        for (qsizetype index = 0; index < change.tables.size(); ++index) {
            watchTable(db, change.tables.at(index), index);
        }
        work();
        db.forEach(u"SELECT * FROM changed_rows ORDER BY rowid"_s, {}, [&](const QSqlQuery &row) {
            change.rows.push_back({row.value(0).toInt(), row.value(1).toBool(), row.value(2).toByteArray()});
            change.rows.back().values.squeeze();
        });
        for (const QString &table : std::as_const(change.tables)) {
            db.runScript(
                u"DROP TRIGGER watch_%1_insert; DROP TRIGGER watch_%1_delete; DROP TRIGGER watch_%1_update"_s.arg(
                    table));
        }
        db.run(u"DROP TABLE changed_rows"_s);
    });
    return change;
}

void revertChange(Database &db, ClubChange &change)
{
    db.transactionWithoutKeys([&] {
        const int crowded = crowdedLeagueSeats(db);
        if (!replayBackwards(db, change) || !db.value(u"PRAGMA foreign_key_check"_s).isNull() ||
            crowdedLeagueSeats(db) > crowded) {
            throw Error(QCoreApplication::translate(
                "ClubChange", "Nothing was changed, because these games or bowlers have been worked on since. "
                              "File > Restore a backup takes the whole club back."));
        }
    });
    std::reverse(change.rows.begin(), change.rows.end());
    for (ClubChange::Row &row : change.rows) {
        row.added = !row.added;
    }
}

} // namespace gamenight::bowling
