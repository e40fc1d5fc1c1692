#pragma once

#include <QStringList>

namespace gamenight {

/// What friends send each other. Each is JSON, under an ending of its own so that a double click opens it.
enum class FileKind { League, Character, Replay };

/// With its dot: ".gnleague".
[[nodiscard]] QString fileEnding(FileKind kind);
/// A file dialog's filter, which shows the ".json" ones too.
[[nodiscard]] QString fileFilter(FileKind kind);
/// Those of the workbooks and text files that scores come in.
[[nodiscard]] QStringList scoreSheetEndings();

} // namespace gamenight
