#include "common/model/data_folder.h"

#include "common/model/strings.h"

#include <QDirIterator>
#include <QStandardPaths>

#include <array>
#include <filesystem>

namespace gamenight {
namespace {

struct KeptEntry
{
    /// A name in the data folder. Its journals and locks, which add an ending to it, are kept too.
    QLatin1StringView name;
    /// A folder to which users may add files of their own.
    bool takesNewFiles = false;
};

constexpr std::array keptEntries = {
    KeptEntry{"club.sqlite"_L1},    KeptEntry{"backups"_L1, true},  KeptEntry{"characters"_L1, true},
    KeptEntry{"homebrew"_L1, true}, KeptEntry{"dice-tray.json"_L1}, KeptEntry{"slalom"_L1},
    KeptEntry{"settings.ini"_L1},   KeptEntry{"before-upgrade"_L1},
};

std::filesystem::path nativePath(const QString &path)
{
    return {path.toStdU16String()};
}

bool areOneExistingFile(const QString &one, const QString &other)
{
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), missing);
}

bool isNamedAfter(const QString &name, QLatin1StringView kept)
{
    if (!name.startsWith(kept, Qt::CaseInsensitive)) {
        return false;
    }
    // Only files have companions: "characters.pdf" is the user's.
    return name.size() == kept.size() || (kept.contains(u'.') && u".-"_s.contains(name[kept.size()]));
}

bool isInside(const QString &folder, QString path)
{
    for (QString parent = QFileInfo(path).path(); parent != path; parent = QFileInfo(path).path()) {
        if (isSameFile(folder, parent)) {
            return true;
        }
        path = parent;
    }
    return false;
}

/// By identity, which finds it through links that lead out of the folder too.
bool holdsFile(const QString &folder, const QString &path)
{
    QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext()) {
        if (areOneExistingFile(files.next(), path)) {
            return true;
        }
    }
    return false;
}

} // namespace

QString defaultDataDir()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

QString resolvedPath(const QString &path)
{
#ifdef Q_OS_WIN
    // MinGW's library knows neither links nor shares.
    const QFileInfo file(path);
    return file.isSymbolicLink() ? file.symLinkTarget() : file.absoluteFilePath();
#else
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code failure;
    fs::path place = fs::absolute(nativePath(path), failure);
    for (int links = 0; links < mostLinks && fs::is_symlink(place, failure); ++links) {
        place = place.parent_path() / fs::read_symlink(place, failure);
    }
    const fs::path canonical = fs::weakly_canonical(place, failure);
    return QDir::cleanPath(QString::fromStdU16String((failure ? place : canonical).generic_u16string()));
#endif
}

bool isSameFile(const QString &one, const QString &other)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    constexpr Qt::CaseSensitivity capitals = Qt::CaseInsensitive;
#else
    constexpr Qt::CaseSensitivity capitals = Qt::CaseSensitive;
#endif
    return areOneExistingFile(one, other) || resolvedPath(one).compare(resolvedPath(other), capitals) == 0;
}

bool isKeptByProgram(const QString &dataDir, const QString &path)
{
    const QFileInfo target(resolvedPath(path));
    const bool isBesideThem = isSameFile(dataDir, target.path());
    return std::ranges::any_of(keptEntries, [&](const KeptEntry &entry) {
        const QString kept = QDir(dataDir).filePath(entry.name);
        if (isSameFile(kept, target.filePath()) || (isBesideThem && isNamedAfter(target.fileName(), entry.name))) {
            return true;
        }
        return target.exists() ? holdsFile(kept, target.filePath())
                               : !entry.takesNewFiles && isInside(kept, target.filePath());
    });
}

} // namespace gamenight
