#pragma once

#include <QString>

namespace gamenight {

/// The folder that is used unless --data-dir names another.
[[nodiscard]] QString defaultDataDir();

/// Whether writing at the path, however it is spelt, would replace or pass for a file that the program keeps there.
[[nodiscard]] bool isKeptByProgram(const QString &dataDir, const QString &path);

/// Whether two paths lead to one file, which need not exist yet.
[[nodiscard]] bool isSameFile(const QString &one, const QString &other);

/// Where a path leads, through every link, even one whose target does not exist yet.
[[nodiscard]] QString resolvedPath(const QString &path);

} // namespace gamenight
