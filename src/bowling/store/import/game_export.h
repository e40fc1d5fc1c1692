#pragma once

#include "bowling/store/history.h"
#include "common/model/output_file.h"

#include <QLocale>

namespace gamenight::bowling {

/// Which finished games to export. With neither, all of them.
struct ExportChoice
{
    /// Those that the Games page shows, in its order.
    std::optional<GameSearch> search{};
    QString league{};
};

struct ExportedGames
{
    QByteArray bytes;
    int games = 0;
};

/// In a form that imports back without loss: UTF-8, with CR LF line ends. Cells are separated as Excel expects in the
/// locale, by semicolons where the comma is the decimal mark.
[[nodiscard]] ExportedGames exportCsv(ClubStore &club, const QLocale &locale, const ExportChoice &choice = {});

/// The same table as an .xlsx workbook.
[[nodiscard]] ExportedGames exportWorkbook(ClubStore &club, const ExportChoice &choice = {});

/// For the user.
struct ExportReport
{
    QString summary;
    /// See ClubStore::warning().
    QString warning{};
};

/// By the file's ending a workbook, a whole league (.json), or CSV with the byte-order mark without which Excel
/// misreads accents. Throws Error for a league that the club lacks, and for a kind of workbook that it cannot write.
[[nodiscard]] ExportReport exportToFile(const QString &dataDir, const OutputFile &file, const QLocale &locale,
                                        const ExportChoice &choice = {});

} // namespace gamenight::bowling
