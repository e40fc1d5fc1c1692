#pragma once

#include "bowling/store/database.h"
#include "bowling/store/import/layout.h"
#include "bowling/store/table/dates.h"

#include <QHash>

namespace gamenight::bowling {

/// What the user once said of the sheets that have one layoutKey().
struct KeptAnswers
{
    std::vector<ColumnAnswer> columns{};
    std::optional<DateOrder> dateOrder{};
    QString encoding{};
    /// Its headings, or the sheets' names, are bowlers.
    bool bowlerColumns = false;
    bool bowlerSheets = false;
    /// A sheet of this layout was chosen among others, and those of these names were not.
    bool chosen = false;
    QStringList leftOut{};
};

using KeptLayouts = QHash<QString, KeptAnswers>;

/// A damaged entry is as good as none: its questions are asked again.
[[nodiscard]] KeptLayouts readKeptAnswers(Database &db);
void keepAnswers(Database &db, const KeptLayouts &answers);

} // namespace gamenight::bowling
