#pragma once

#include "common/model/files.h"

#include <QDirIterator>
#include <QMap>

namespace gamenight::test {

/// Contents, by their path within a folder.
using Files = QMap<QString, QByteArray>;

inline Files filesIn(const QDir &folder)
{
    Files files;
    for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files.insert(folder.relativeFilePath(path), readFile(path, 1 << 24));
    }
    return files;
}

inline void writeFiles(const QDir &folder, const Files &files)
{
    for (const auto &[name, contents] : files.asKeyValueRange()) {
        writeFile(folder.filePath(name), contents);
    }
}

} // namespace gamenight::test
