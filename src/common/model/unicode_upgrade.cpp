#include "common/model/unicode_upgrade.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/model/text_encoding.h"
#include "common/model/upgrade.h"

#include <QDirIterator>
#include <QStringConverter>

namespace gamenight {
namespace {

QStringList storedJsonFiles(const QDir &folder)
{
    QStringList paths;
    if (const QString tray = folder.filePath(u"dice-tray.json"_s); QFileInfo::exists(tray)) {
        paths.append(tray);
    }
    for (const auto name : {"characters"_L1, "homebrew"_L1, "slalom"_L1}) {
        QDirIterator files(folder.filePath(name), {u"*.json"_s}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            paths.append(files.next());
        }
    }
    return paths;
}

/// Nothing for a file that needs no conversion, and for a damaged one, which its own reader reports.
std::optional<QByteArray> convertedJson(const QString &path)
{
    constexpr qint64 largest = 32LL * 1024 * 1024;
    try {
        const QByteArray bytes = readFile(path, largest);
        if (QStringConverter::encodingForData(bytes) || (bytes.isValidUtf8() && !bytes.contains('\0'))) {
            return std::nullopt;
        }
        const QString wide = bytes.startsWith('\0') ? u"UTF-16BE"_s : u"UTF-16LE"_s;
        const QByteArray utf8 = decodeText(bytes, bytes.contains('\0') ? wide : u"windows-1252"_s).toUtf8();
        return parseJsonObject(utf8, path).value("version"_L1).toInt(1) == 1 ? std::optional(utf8) : std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

} // namespace

void upgradeTextToUnicode(const QString &dataDir, bool noteEvenIfNone)
{
    const QDir folder(dataDir);
    const QString note = folder.filePath(u"before-upgrade/text-is-unicode"_s);
    if (!folder.exists() || QFileInfo::exists(note)) {
        return;
    }
    bool converted = false;
    try {
        for (const QString &path : storedJsonFiles(folder)) {
            if (const std::optional<QByteArray> utf8 = convertedJson(path)) {
                keepBeforeUpgrade(dataDir, path, 1);
                writeFile(path, *utf8);
                converted = true;
            }
        }
        if (converted || noteEvenIfNone) {
            writeFile(note, {});
        }
    } catch (const Error &) {
        // A full or read-only folder: whoever opens the file is told that it is not UTF-8.
        return;
    }
}

} // namespace gamenight
