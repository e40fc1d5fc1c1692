#pragma once

#include "bowling/store/club_store.h"

#include <QLocale>

namespace gamenight::bowling {

struct CsvExport
{
    /// UTF-8, with CR LF line ends.
    QByteArray text;
    int games = 0;

    /// With the byte-order mark without which Excel misreads accents.
    [[nodiscard]] QByteArray asFile() const { return "\xEF\xBB\xBF" + text; }
};

/// Every finished game, in a form that imports back without loss. Cells are separated as Excel expects in the locale:
/// by semicolons where the comma is the decimal mark.
[[nodiscard]] CsvExport exportGames(ClubStore &club, const QLocale &locale = {});

} // namespace gamenight::bowling
