#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/table/cell_table.h"

#include <optional>

namespace gamenight::bowling {

/// What a heading, a title or a sheet's name says of the games under it.
struct NightLabel
{
    /// As it is written. Empty if it has none.
    QString date{};
    int week = 0;
};

/// "17/03/2026", "Week 3", "Date: 17 March 2026" or "Wk 3 - 2026-03-17". Nothing if the text says anything else.
[[nodiscard]] std::optional<NightLabel> readNightLabel(QStringView text);

/// Whether a table has no dates of its own, so that its sheet's name and its titles have to give them.
[[nodiscard]] bool takesNightFromTitles(const Layout &layout);

/// The label that a row of a few cells and no scores is, above the header or among the games.
[[nodiscard]] std::optional<NightLabel> readNightTitle(const CellTable &table, const Layout &layout, int row);

} // namespace gamenight::bowling
