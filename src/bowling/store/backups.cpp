#include "bowling/store/backups.h"

#include "bowling/store/club_file.h"
#include "bowling/store/club_store.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>
#include <limits>

namespace gamenight::bowling {

namespace {

/// Two a day for a season of 30 club nights.
constexpr int automaticBackupsKept = 60;
constexpr int stepBackupsKept = 20;
constexpr auto unreadableSuffix = ".unreadable"_L1;

void copyClub(Database &club, const QString &path)
{
    checkIntact(club);
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw StoreError(StoreError::Cause::Other, path, scratch.errorString());
    }
    const QString copy = scratch.filePath(u"club.sqlite"_s);
    club.run(u"VACUUM INTO ?"_s, {copy});
    writeFile(path, readFile(copy, std::numeric_limits<int>::max()));
}

void removeOldBackups(QDir folder, const QStringList &patterns, int kept)
{
    const QStringList newestFirst = folder.entryList(patterns, QDir::Files, QDir::Name | QDir::Reversed);
    for (const QString &name : newestFirst.mid(kept)) {
        folder.remove(name);
    }
}

QString unusedPath(const QString &dataDir, const QDateTime &now, QLatin1StringView occasion)
{
    const QString stem =
        QDir(backupFolder(dataDir)).filePath(u"club-%1-%2"_s.arg(now.toString(u"yyyy-MM-dd-HHmmss"), occasion));
    QString path = stem + ".sqlite"_L1;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo::exists(path + unreadableSuffix); ++number) {
        path = u"%1-%2.sqlite"_s.arg(stem, QString::number(number));
    }
    return path;
}

/// A sound club is copied and stays in place, where other windows go on using it. Any other file is moved away whole.
void setAside(const QString &clubPath, const QString &asidePath)
{
    try {
        if (const auto club = openForReading(clubPath)) {
            copyClub(*club, asidePath);
        }
    } catch (const StoreError &error) {
        if (error.cause() != StoreError::Cause::Damaged && error.cause() != StoreError::Cause::Newer) {
            throw;
        }
        // Under another ending, so that it is not offered as a backup.
        const QString movedPath = asidePath + unreadableSuffix;
        QDir().mkpath(QFileInfo(movedPath).absolutePath());
        for (const auto suffix : {""_L1, "-wal"_L1, "-shm"_L1}) {
            if (QFileInfo::exists(clubPath + suffix) && !QFile::rename(clubPath + suffix, movedPath + suffix)) {
                throw StoreError(StoreError::Cause::ReadOnly, movedPath);
            }
        }
    }
}

void copyTable(Database &from, Database &to, const QString &table)
{
    QStringList columns;
    to.forEach(u"SELECT name FROM pragma_table_info(?)"_s, {table},
               [&](const QSqlQuery &row) { columns.append(row.value(0).toString()); });
    const QString names = columns.join(u',');
    QSqlQuery insert = to.prepare(
        u"INSERT INTO %1(%2) VALUES(%3)"_s.arg(table, names, QStringList(columns.size(), u"?"_s).join(u',')));
    QVariantList values(columns.size());
    from.forEach(u"SELECT %1 FROM %2"_s.arg(names, table), {}, [&](const QSqlQuery &row) {
        for (int column = 0; column < values.size(); ++column) {
            values[column] = row.isNull(column) ? QVariant() : row.value(column);
        }
        to.run(insert, values);
    });
}

void replaceContents(Database &from, Database &to)
{
    QStringList tables;
    to.forEach(u"SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"_s, {},
               [&](const QSqlQuery &row) { tables.append(row.value(0).toString()); });
    // The backup's rows already agree with each other, but not at every moment of the copy.
    to.run(u"PRAGMA foreign_keys = OFF"_s);
    to.transaction([&] {
        for (const QString &table : std::as_const(tables)) {
            to.run("DELETE FROM "_L1 + table);
            copyTable(from, to, table);
        }
    });
}

} // namespace

QString backupFolder(const QString &dataDir)
{
    return QDir(dataDir).absoluteFilePath(u"backups"_s);
}

std::vector<BackupFile> listBackups(const QString &dataDir)
{
    static const QRegularExpression form(
        uR"(^club-([\d-]{10})-(?:(start)|end|(\d{6})-before-(?:(removal)|(import)|restore).*)\.sqlite$)"_s);
    std::vector<std::pair<std::tuple<QDate, bool, QDateTime, QTime>, BackupFile>> dated;
    for (const QFileInfo &file : QDir(backupFolder(dataDir)).entryInfoList(QDir::Files)) {
        // The name tells the day: a folder that was copied may have lost its files' dates.
        const QRegularExpressionMatch name = form.match(file.fileName());
        const BackupFile backup{file.filePath(), QDate::fromString(name.captured(1), Qt::ISODate),
                                QTime::fromString(name.captured(3), u"HHmmss"),
                                name.hasCaptured(2)   ? BackupMoment::StartOfDay
                                : name.hasCaptured(4) ? BackupMoment::BeforeRemoval
                                : name.hasCaptured(5) ? BackupMoment::BeforeImport
                                : name.hasCaptured(3) ? BackupMoment::BeforeRestore
                                                      : BackupMoment::EndOfDay};
        if (backup.day.isValid()) {
            dated.push_back(
                {{backup.day, backup.moment != BackupMoment::StartOfDay, file.lastModified(), backup.time}, backup});
        }
    }
    std::sort(dated.begin(), dated.end(), [](const auto &a, const auto &b) { return a.first > b.first; });
    std::vector<BackupFile> backups;
    std::transform(dated.begin(), dated.end(), std::back_inserter(backups),
                   [](const auto &each) { return each.second; });
    return backups;
}

std::optional<int> gamesInBackup(const QString &path)
{
    try {
        // The few lines without a total are all on sheets, so indexes answer this without reading the games.
        return Database(path, Database::Access::Frozen)
            .value(u"SELECT (SELECT count(*) FROM games) - "
                   "(SELECT count(*) FROM games WHERE sheet_id IS NOT NULL AND score IS NULL)"_s)
            .toInt();
    } catch (const StoreError &) {
        return std::nullopt;
    }
}

void refuseClubFile(const QString &dataDir, const QString &path)
{
    const QFileInfo clubFile(ClubStore::filePath(dataDir));
    if (clubFile.exists() && QFileInfo(path) == clubFile) {
        throw Error(QCoreApplication::translate("Backups", "%1 is the club's own file. Choose another name or folder.")
                        .arg(QDir::toNativeSeparators(path)));
    }
}

void backUp(const QString &dataDir, const QString &path)
{
    refuseClubFile(dataDir, path);
    const auto club = openForReading(ClubStore::filePath(dataDir));
    if (!club) {
        throw Error(QCoreApplication::translate("Backups", "There is nothing to back up yet."));
    }
    copyClub(*club, path);
}

void backUpAutomatically(const QString &dataDir, QDate today, BackupMoment moment)
{
    const bool atStart = moment == BackupMoment::StartOfDay;
    const QDir folder(backupFolder(dataDir));
    const QString path =
        folder.filePath(u"club-%1-%2.sqlite"_s.arg(today.toString(Qt::ISODate), atStart ? "start"_L1 : "end"_L1));
    if (atStart && QFileInfo::exists(path)) {
        return;
    }
    if (const auto club = openForReading(ClubStore::filePath(dataDir))) {
        copyClub(*club, path);
        removeOldBackups(folder, {u"club-*-start.sqlite"_s, u"club-*-end.sqlite"_s}, automaticBackupsKept);
    }
}

void backUpBefore(const QString &dataDir, const QDateTime &now, BackupMoment step)
{
    const auto occasion = step == BackupMoment::BeforeImport ? "before-import"_L1 : "before-removal"_L1;
    if (const auto club = openForReading(ClubStore::filePath(dataDir))) {
        copyClub(*club, unusedPath(dataDir, now, occasion));
        removeOldBackups(backupFolder(dataDir), {u"club-*-%1*.sqlite"_s.arg(occasion)}, stepBackupsKept);
    }
}

void restoreBackup(const QString &dataDir, const QString &backupPath, const QDateTime &now)
{
    const auto backup = openForReading(backupPath);
    if (!backup) {
        throw StoreError(StoreError::Cause::Damaged, backupPath);
    }
    checkIntact(*backup);

    const QString clubPath = ClubStore::filePath(dataDir);
    setAside(clubPath, unusedPath(dataDir, now, "before-restore"_L1));
    replaceContents(*backup, *openForWriting(clubPath));
}

} // namespace gamenight::bowling
