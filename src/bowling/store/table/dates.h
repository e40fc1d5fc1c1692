#pragma once

#include <QDate>

#include <optional>

namespace gamenight::bowling {

enum class DateOrder { DayFirst, MonthFirst };

/// A cell as read with the day first and with the month first. A reading that is no date is invalid, and a spelling
/// that leaves no doubt, such as 2026-03-04 or 4 mars 2026, gives the same date twice.
struct DateReadings
{
    QDate dayFirst;
    QDate monthFirst;

    [[nodiscard]] QDate in(DateOrder order) const { return order == DateOrder::DayFirst ? dayFirst : monthFirst; }
    [[nodiscard]] bool isDate() const { return dayFirst.isValid() || monthFirst.isValid(); }
    [[nodiscard]] bool isAmbiguous() const
    {
        return dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst;
    }
};

/// Reads numbers with any separator, English and French month names, and spreadsheets' serial numbers. A weekday or a
/// time of day is passed over.
[[nodiscard]] DateReadings readDate(QStringView cell);

/// What a person types in a field: also 17032026, and a date without its year, which is the one closest to `near`.
/// Invalid if it is no date.
[[nodiscard]] QDate readTypedDate(const QString &text, DateOrder order, QDate near);

/// A date in three cells, its month as a number or a name. Invalid if they make none.
[[nodiscard]] QDate readSplitDate(QStringView year, QStringView month, QStringView day);

} // namespace gamenight::bowling
