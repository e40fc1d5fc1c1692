#pragma once

#include <QDate>
#include <QLocale>

#include <vector>

namespace gamenight::bowling {

struct DateTick
{
    QDate date;
    QString label;
};

/// At most so many round dates from first to last: days, firsts of months or new years, as the span needs. The first
/// label names its year, and so does each that starts another.
[[nodiscard]] std::vector<DateTick> dateTicks(QDate first, QDate last, int most, const QLocale &locale);

} // namespace gamenight::bowling
