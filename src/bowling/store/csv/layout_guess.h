#pragma once

#include "bowling/store/csv/csv_table.h"
#include "bowling/store/csv/layout.h"

namespace gamenight::bowling {

/// The separator that makes the most sense of the start of a text: comma, semicolon, tab or bar.
[[nodiscard]] QChar guessSeparator(QStringView text);

/// Finds the header below any titles, and tells the columns by their names; without one, by what they hold.
[[nodiscard]] Layout guessLayout(const CsvTable &table);

} // namespace gamenight::bowling
