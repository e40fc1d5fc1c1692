#include "bowling/store/table/dates.h"

#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int earliestYear = 1900;
constexpr int latestYear = 2199;
constexpr int monthsInYear = 12;
constexpr int weekdayCount = 7;
constexpr int yearDigits = 4;

struct DateParts
{
    QStringList numbers;
    /// From its name; 0 if it has none.
    int month = 0;
};

QDate dateFrom(const QString &yearText, int month, int day)
{
    // As POSIX reads two digits: 69 is 1969 and 68 is 2068.
    constexpr int pivot = 69;
    int year = yearText.toInt();
    if (yearText.size() == 2) {
        year += year < pivot ? earliestYear + 100 : earliestYear;
    }
    return year >= earliestYear && year <= latestYear ? QDate(year, month, day) : QDate();
}

/// Each in full, then each as its language abbreviates it.
QStringList calendarNames(int count, QString (QLocale::*nameOf)(int, QLocale::FormatType) const)
{
    QStringList names;
    for (const QLocale::FormatType format : {QLocale::LongFormat, QLocale::ShortFormat}) {
        for (const QLocale::Language language :
             {QLocale::English, QLocale::French, QLocale::Spanish, QLocale::German, QLocale::Italian, QLocale::Dutch}) {
            for (int number = 1; number <= count; ++number) {
                names.append(keyword((QLocale(language).*nameOf)(number, format)));
            }
        }
    }
    return names;
}

/// The number of the one name that the word abbreviates; 0 if there is none, or several.
int abbreviated(const QString &word, const QStringList &names, int count)
{
    constexpr int shortest = 3;
    int found = 0;
    for (int index = 0; word.size() >= shortest && index < names.size(); ++index) {
        if (names[index].startsWith(word)) {
            if (found != 0 && found != index % count + 1) {
                return 0;
            }
            found = index % count + 1;
        }
    }
    return found;
}

int monthNamed(const QString &word)
{
    static const QStringList months = calendarNames(monthsInYear, &QLocale::monthName);
    return abbreviated(word, months, monthsInYear);
}

std::optional<DateParts> splitDate(const QString &text)
{
    static const QStringList weekdays = calendarNames(weekdayCount, &QLocale::dayName);
    static const QStringList fillers = u"st nd rd th er of the le at a de del um uhr om"_s.split(u' ');
    static const QRegularExpression token(uR"([0-9]+|[\p{L}\p{M}]+)"_s);

    DateParts parts;
    bool marchOrMardi = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString word = keyword(match.capturedView());
        if (match.capturedView().front().isDigit()) {
            parts.numbers.append(word);
        } else if (word == "mar"_L1) {
            marchOrMardi = true;
        } else if (const int month = monthNamed(word)) {
            parts.month = month;
        } else if (!fillers.contains(word) && !weekdays.contains(word) &&
                   abbreviated(word, weekdays, weekdayCount) == 0) {
            return std::nullopt;
        }
    }
    if (marchOrMardi && parts.month == 0 && parts.numbers.size() == 2) {
        parts.month = 3;
    }
    return parts;
}

/// 20260317, or the days since the end of 1899 that spreadsheets count.
QDate dateFromOneNumber(const QString &text)
{
    constexpr int firstSerial = 20'000;
    constexpr int lastSerial = 80'000;
    static const QRegularExpression compact(uR"(^(\d{4})(\d\d)(\d\d)(?:[.,]0+)?$)"_s);
    static const QRegularExpression serial(uR"(^(\d{5})(?:[.,]\d+)?$)"_s);
    if (const auto match = compact.match(text); match.hasMatch()) {
        return dateFrom(match.captured(1), match.captured(2).toInt(), match.captured(3).toInt());
    }
    const int days = serial.match(text).captured(1).toInt();
    return days >= firstSerial && days <= lastSerial ? QDate(earliestYear - 1, monthsInYear, 30).addDays(days)
                                                     : QDate();
}

} // namespace

QStringList dateOrderIds()
{
    return {u"dmy"_s, u"mdy"_s, u"ymd"_s};
}

DateReadings readDate(QStringView cell)
{
    constexpr int longest = 60;
    static const QRegularExpression timeOfDay(
        uR"([T\s,]+\d{1,2}(?::\d\d|\s?h\s?(?:\d\d)?\b)[\d:.,]*\s*(?:[ap]\.?m\.?)?\s*(?:[A-Z]{1,4}\b)?\s*(?:[+-][\d:]+)?)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (cell.size() > longest) {
        return {};
    }
    QString text = cell.toString().normalized(QString::NormalizationForm_KC);
    if (const QDate date = dateFromOneNumber(text); date.isValid()) {
        return DateReadings::certain(date);
    }
    const std::optional<DateParts> parts = splitDate(text.replace(timeOfDay, u" "_s));
    if (!parts || parts->numbers.size() != (parts->month != 0 ? 2 : 3)) {
        return {};
    }
    const QStringList &numbers = parts->numbers;
    const bool yearFirst = numbers[0].size() == yearDigits;
    const int first = numbers[0].toInt();
    const int second = numbers[1].toInt();
    if (parts->month != 0) {
        return DateReadings::certain(yearFirst ? dateFrom(numbers[0], parts->month, second)
                                               : dateFrom(numbers[1], parts->month, first));
    }
    if (yearFirst) {
        return DateReadings::certain(dateFrom(numbers[0], second, numbers[2].toInt()));
    }
    const bool mayStartWithYear =
        numbers[0].size() == 2 && numbers[2].size() <= 2 && !text.contains(u'/') && !text.contains(u'.');
    const DateReadings readings{dateFrom(numbers[2], second, first), dateFrom(numbers[2], first, second),
                                mayStartWithYear ? dateFrom(numbers[0], second, numbers[2].toInt()) : QDate(),
                                mayStartWithYear};
    // 5/5/2026 is the same day either way.
    return !mayStartWithYear && readings.dayFirst == readings.monthFirst ? DateReadings::certain(readings.dayFirst)
                                                                         : readings;
}

QDate readTypedDate(const QString &text, DateOrder order, QDate around)
{
    static const QRegularExpression unseparated(uR"(^(\d\d)(\d\d)(\d\d|\d{4})$)"_s);
    if (const QDate whole = readDate(text.trimmed().replace(unseparated, uR"(\1/\2/\3)"_s)).in(order);
        whole.isValid()) {
        return whole;
    }
    QDate closest;
    for (const int year : {around.year(), around.year() - 1, around.year() + 1}) {
        const QDate date = readDate(QString(text + u' ' + QString::number(year))).in(order);
        if (date.isValid() && (!closest.isValid() || qAbs(around.daysTo(date)) < qAbs(around.daysTo(closest)))) {
            closest = date;
        }
    }
    return closest;
}

QDate readSplitDate(QStringView year, QStringView month, QStringView day)
{
    const auto yearNumber = wholeNumber(year);
    const auto monthNumber = wholeNumber(month);
    if (!yearNumber) {
        return {};
    }
    return dateFrom(QString::number(*yearNumber).rightJustified(2, u'0'),
                    monthNumber ? *monthNumber : monthNamed(keyword(month)), wholeNumber(day).value_or(0));
}

} // namespace gamenight::bowling
