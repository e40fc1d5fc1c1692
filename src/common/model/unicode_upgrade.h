#pragma once

#include <QString>

namespace gamenight {

/// Version 1 also read JSON files that an editor had saved as Windows-1252, or as UTF-16 without a mark. This rewrites
/// those of a data folder as UTF-8, after keeping each as it was, and notes that it is done, so that no later file is
/// ever guessed at. With nothing to convert it writes only if asked to, since most commands just read. A file that
/// cannot be converted now is left for the next time.
void upgradeTextToUnicode(const QString &dataDir, bool noteEvenIfNone);

} // namespace gamenight
