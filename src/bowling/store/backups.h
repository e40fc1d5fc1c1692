#pragma once

#include "common/model/output_file.h"

#include <QDateTime>
#include <QString>

#include <optional>
#include <vector>

// A backup is a whole club's file, made while the club is in use. Every function throws Error.
namespace gamenight::bowling {

[[nodiscard]] QString backupFolder(const QString &dataDir);

/// The games that have a total. Nothing if the backup cannot be read.
[[nodiscard]] std::optional<int> gamesInBackup(const QString &path);

/// Replaces the file at the path in one step. A damaged club is refused, and so is a path that holds a backup with
/// games that the club lacks.
void backUp(const QString &dataDir, const OutputFile &file);

enum class BackupMoment {
    /// The club before the day's first change. Made once.
    StartOfDay,
    /// The club as the window left it. Replaced each time, unless that would lose one of its games.
    EndOfDay,
    /// The club just before games were deleted or bowlers merged.
    BeforeRemoval,
    BeforeImport,
    /// What a restore replaced. These are never removed.
    BeforeRestore,
    /// The club in its former version. Never removed either.
    BeforeUpgrade
};

struct BackupFile
{
    QString path;
    QDate day;
    /// Only of one made before a removal, an import or a restore.
    QTime time;
    BackupMoment moment = BackupMoment::StartOfDay;
};

/// Those of the backup folder, the newest first.
[[nodiscard]] std::vector<BackupFile> listBackups(const QString &dataDir);

/// Does nothing for a club that has no file yet. Only the newest automatic backups are kept.
void backUpAutomatically(const QString &dataDir, QDate today, BackupMoment moment);

/// A way back from a removal or an import that outlasts the window. The newest of each are kept, apart from the daily
/// ones.
void backUpBefore(const QString &dataDir, const QDateTime &now, BackupMoment step);

/// Makes the club what the backup holds. What it held is first set aside in the backup folder, even if it is damaged.
void restoreBackup(const QString &dataDir, const QString &backupPath, const QDateTime &now);
/// The same with an empty club, for a damaged file that has no backup.
void startNewClub(const QString &dataDir, const QDateTime &now);

} // namespace gamenight::bowling
