#pragma once

#include "bowling/store/csv/layout.h"
#include "bowling/store/table/cell_table.h"

namespace gamenight::bowling {

/// A spreadsheet of games saved as text, and what its columns seem to hold.
struct ScoreFile
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ScoreFile)

public:
    /// About a million games with all their balls.
    static constexpr qint64 maxBytes = 100LL * 1024 * 1024;

    /// Both throw Error for a file that is too large, empty or not text.
    [[nodiscard]] static ScoreFile load(const QString &path);
    [[nodiscard]] static ScoreFile fromBytes(const QByteArray &bytes, const QString &name);

    /// The headings that were taken for bowlers' names, for the user to check. Empty for most files.
    [[nodiscard]] QStringList bowlerHeadings() const;

    /// Without its folder.
    QString name;
    CellTable table;
    Layout guessed;
};

} // namespace gamenight::bowling
