#pragma once

#include "bowling/store/table/cell_table.h"

#include <memory>

namespace gamenight::bowling {

/// A spreadsheet of games, in any format. Copies are cheap, and may go to another thread.
struct ScoreFile
{
    using Sheets = std::shared_ptr<const std::vector<CellTable>>;

    /// Both throw Error for what is past the limits, empty, damaged or of another kind.
    [[nodiscard]] static ScoreFile fromBytes(const QByteArray &bytes, const QString &name);
    [[nodiscard]] static ScoreFile fromPasted(const QString &cells);

    /// Of text that is not Unicode. Throws Error if it cannot be in that encoding.
    [[nodiscard]] Sheets decoded(const QString &encoding) const;

    /// Without its folder.
    QString name;
    /// Null for text that is not Unicode, whose bytes then wait for the name of their encoding.
    Sheets sheets{};
    QByteArray undecoded{};
};

} // namespace gamenight::bowling
