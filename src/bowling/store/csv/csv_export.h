#pragma once

#include "bowling/store/club_store.h"

#include "common/model/output_file.h"
#include <QLocale>

namespace gamenight::bowling {

struct CsvExport
{
    /// UTF-8, with CR LF line ends.
    QByteArray text;
    int games = 0;
};

/// Every finished game, in a form that imports back without loss. Cells are separated as Excel expects in the locale:
/// by semicolons where the comma is the decimal mark.
[[nodiscard]] CsvExport exportGames(ClubStore &club, const QLocale &locale = {});

/// For the user.
struct ExportReport
{
    QString summary;
    /// See ClubStore::warning().
    QString warning{};
};

/// The same in a file, with the byte-order mark without which Excel misreads accents.
[[nodiscard]] ExportReport exportGamesToFile(const QString &dataDir, const OutputFile &file);

} // namespace gamenight::bowling
