#pragma once

#include <QDate>

#include <array>

namespace gamenight::bowling {

enum class DateOrder { DayFirst, MonthFirst, YearFirst };
inline constexpr std::array dateOrders{DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst};
/// "dmy", "mdy" and "ymd".
[[nodiscard]] QStringList dateOrderIds();

/// A cell as read in each order. A reading that is no date is invalid, and a spelling that leaves no doubt, such as
/// 2026-03-04 or 4 mars 2026, gives the same date each time.
struct DateReadings
{
    QDate dayFirst{};
    QDate monthFirst{};
    QDate yearFirst{};
    /// Like 26-03-17. With dots or slashes, a year that comes first has four digits.
    bool mayStartWithYear = false;

    [[nodiscard]] static DateReadings certain(QDate date) { return {date, date, date}; }
    [[nodiscard]] QDate in(DateOrder order) const
    {
        return order == DateOrder::DayFirst ? dayFirst : order == DateOrder::MonthFirst ? monthFirst : yearFirst;
    }
    [[nodiscard]] bool isDate() const { return dayFirst.isValid() || monthFirst.isValid() || yearFirst.isValid(); }
    [[nodiscard]] bool isAmbiguous() const
    {
        const auto differ = [](QDate one, QDate other) { return one.isValid() && other.isValid() && one != other; };
        return differ(dayFirst, monthFirst) || differ(dayFirst, yearFirst) || differ(monthFirst, yearFirst);
    }

    bool operator==(const DateReadings &) const = default;
};

/// Reads numbers with any separator, month names in the six languages of the headings, and spreadsheets' serial
/// numbers. A weekday or a time of day is passed over.
[[nodiscard]] DateReadings readDate(QStringView cell);

/// What a person types in a field: also 17032026, and a date without its year, which is the one closest to `around`.
/// Invalid if it is no date.
[[nodiscard]] QDate readTypedDate(const QString &text, DateOrder order, QDate around);

/// A date in three cells, its month as a number or a name. Invalid if they make none.
[[nodiscard]] QDate readSplitDate(QStringView year, QStringView month, QStringView day);

} // namespace gamenight::bowling
