#include "bowling/store/backups.h"

#include "bowling/store/club_file.h"
#include "bowling/store/club_store.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Two a day for a season of 30 club nights.
constexpr int automaticBackupsKept = 60;
constexpr int stepBackupsKept = 20;
constexpr auto unreadableSuffix = ".unreadable"_L1;

/// Whether the club still has every game that was begun in the backup. One that cannot be read has none to lose.
bool hasGamesOf(Database &club, const QString &backupPath)
{
    const QString started = u"SELECT id FROM games WHERE score IS NOT NULL OR balls <> ''"_s;
    QSet<RecordId> missing;
    try {
        Database(backupPath, Database::Access::Frozen).forEach(started, {}, [&](const QSqlQuery &row) {
            missing.insert(row.value(0).toLongLong());
        });
    } catch (const StoreError &) {
        return true;
    }
    club.forEach(started, {}, [&](const QSqlQuery &row) { missing.remove(row.value(0).toLongLong()); });
    return missing.isEmpty();
}

/// Keeps so many backups of these kinds, the one just made among them.
void removeOldBackups(const QString &dataDir, const QString &newest, QDate today, const QList<BackupMoment> &kinds,
                      qsizetype kept)
{
    QStringList older;
    for (const BackupFile &backup : listBackups(dataDir)) {
        // One clock or the other was wrong about a backup from the future, which may be the latest of all.
        if (kinds.contains(backup.moment) && backup.day <= today && backup.path != newest) {
            older.append(backup.path);
        }
    }
    QStringList doomed = older.mid(kept - 1);
    if (doomed.isEmpty()) {
        return;
    }
    // If the club has shrunk, by a mistake that nobody saw, its fullest backup outlives its turn.
    const auto fullest = std::ranges::max_element(doomed, {}, gamesInBackup);
    if (gamesInBackup(*fullest) > gamesInBackup(newest)) {
        doomed.removeAt(fullest - doomed.begin());
    }
    for (const QString &path : std::as_const(doomed)) {
        QFile::remove(path);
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
        if (const auto club = openAsStored(clubPath)) {
            writeFile(asidePath, clubBytes(*club));
        }
    } catch (const StoreError &error) {
        if (error.cause() != StoreError::Cause::Damaged && error.cause() != StoreError::Cause::Newer) {
            throw;
        }
        // Under another ending, so that it is not offered as a backup.
        const QString movedPath = asidePath + unreadableSuffix;
        QDir().mkpath(QFileInfo(movedPath).absolutePath());
        for (const auto suffix : {""_L1, "-wal"_L1, "-shm"_L1, "-journal"_L1}) {
            if (QFileInfo::exists(clubPath + suffix) && !QFile::rename(clubPath + suffix, movedPath + suffix)) {
                throw StoreError(StoreError::Cause::Unmovable, clubPath + suffix);
            }
        }
    }
}

std::optional<BackupFile> backupNamed(const QFileInfo &file)
{
    static const QRegularExpression form(
        uR"(^club-(?:version-\d+|([\d-]{10})-(?:(start)|end|(\d{6})-before-(?:(removal)|(import)|restore)))(?:-\d+)?\.sqlite$)"_s);
    const QRegularExpressionMatch name = form.match(file.fileName());
    if (name.hasMatch() && !name.hasCaptured(1)) {
        return BackupFile{file.filePath(), file.lastModified().date(), {}, BackupMoment::BeforeUpgrade};
    }
    // The name tells the day: a folder that was copied may have lost its files' dates.
    const BackupFile backup{file.filePath(), QDate::fromString(name.captured(1), Qt::ISODate),
                            QTime::fromString(name.captured(3), u"HHmmss"),
                            name.hasCaptured(2)   ? BackupMoment::StartOfDay
                            : name.hasCaptured(4) ? BackupMoment::BeforeRemoval
                            : name.hasCaptured(5) ? BackupMoment::BeforeImport
                            : name.hasCaptured(3) ? BackupMoment::BeforeRestore
                                                  : BackupMoment::EndOfDay};
    return backup.day.isValid() ? std::optional(backup) : std::nullopt;
}

} // namespace

QString backupFolder(const QString &dataDir)
{
    return QDir(dataDir).absoluteFilePath(u"backups"_s);
}

std::vector<BackupFile> listBackups(const QString &dataDir)
{
    std::vector<std::pair<std::tuple<QDate, bool, QDateTime, QTime, QString>, BackupFile>> dated;
    for (const QFileInfo &file : QDir(backupFolder(dataDir)).entryInfoList(QDir::Files)) {
        if (const auto backup = backupNamed(file)) {
            const bool atStart = backup->moment == BackupMoment::StartOfDay;
            dated.push_back({{backup->day, !atStart, file.lastModified(), backup->time, file.baseName()}, *backup});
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

void backUp(const QString &dataDir, const OutputFile &file)
{
    const auto club = openAsStored(ClubStore::filePath(dataDir));
    if (!club) {
        throw Error(QCoreApplication::translate("Backups", "There is nothing to back up yet."));
    }
    if (!hasGamesOf(*club, file.path())) {
        throw Error(QCoreApplication::translate(
                        "Backups", "%1 holds games that the club does not, so it was kept. Choose another name.")
                        .arg(file.shownPath()));
    }
    file.write(clubBytes(*club));
}

void backUpAutomatically(const QString &dataDir, QDate today, BackupMoment moment)
{
    const bool atStart = moment == BackupMoment::StartOfDay;
    const QString stem =
        QDir(backupFolder(dataDir))
            .filePath(u"club-%1-%2"_s.arg(today.toString(Qt::ISODate), atStart ? "start"_L1 : "end"_L1));
    QString path = stem + ".sqlite"_L1;
    if (atStart && QFileInfo::exists(path)) {
        return;
    }
    if (const auto club = openAsStored(ClubStore::filePath(dataDir))) {
        for (int number = 2; !hasGamesOf(*club, path); ++number) {
            path = u"%1-%2.sqlite"_s.arg(stem, QString::number(number));
        }
        writeFile(path, clubBytes(*club));
        removeOldBackups(dataDir, path, today, {BackupMoment::StartOfDay, BackupMoment::EndOfDay},
                         automaticBackupsKept);
    }
}

void backUpBefore(const QString &dataDir, const QDateTime &now, BackupMoment step)
{
    const auto occasion = step == BackupMoment::BeforeImport ? "before-import"_L1 : "before-removal"_L1;
    if (const auto club = openAsStored(ClubStore::filePath(dataDir))) {
        const QString path = unusedPath(dataDir, now, occasion);
        writeFile(path, clubBytes(*club));
        removeOldBackups(dataDir, path, now.date(), {step}, stepBackupsKept);
    }
}

void startNewClub(const QString &dataDir, const QDateTime &now)
{
    const QString clubPath = ClubStore::filePath(dataDir);
    setAside(clubPath, unusedPath(dataDir, now, "before-restore"_L1));
    replaceContents(*openEmptyClub(), *openForWriting(clubPath));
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
