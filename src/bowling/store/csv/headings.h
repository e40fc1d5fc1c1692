#pragma once

#include "bowling/store/csv/layout.h"

namespace gamenight::bowling {

/// What a column's name says of it, in English or French.
struct Heading
{
    Column column;
    /// Where two names claim one meaning, as "Score" and "Total" do, the lower rank has it.
    int rank = 0;
    /// A number alone, which is in column.number: its meaning depends on how many such columns there are.
    bool bareNumber = false;
};

[[nodiscard]] Heading readHeading(QStringView name);

} // namespace gamenight::bowling
