#pragma once

#include <QByteArray>
#include <QString>

namespace gamenight::bowling {

/// As decodeText(), and also the Macintosh and MS-DOS encodings that Excel offers for CSV. Nothing in a file names
/// these, so one is chosen only if it turns more of the bytes into likely letters.
[[nodiscard]] QString decodeSpreadsheet(const QByteArray &bytes);

} // namespace gamenight::bowling
