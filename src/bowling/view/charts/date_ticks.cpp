#include "bowling/view/charts/date_ticks.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int monthsInYear = 12;

struct TickStep
{
    int days = 0;
    int months = 0;
};

TickStep tickStep(QDate first, QDate last, int most)
{
    for (const int days : {1, 2, 7, 14}) {
        if (first.daysTo(last) / days < most) {
            return {.days = days};
        }
    }
    const int span = (last.year() - first.year()) * monthsInYear + last.month() - first.month();
    for (const int months : {1, 2, 3, 6}) {
        if (span / months < most) {
            return {.months = months};
        }
    }
    return {.months = (span / monthsInYear / most + 1) * monthsInYear};
}

} // namespace

std::vector<DateTick> dateTicks(QDate first, QDate last, int most, const QLocale &locale)
{
    const TickStep step = tickStep(first, last, std::max(2, most));
    const QString format = step.days > 0 ? u"d MMM"_s : (step.months < monthsInYear ? u"MMM"_s : QString());
    std::vector<DateTick> ticks;
    for (QDate date = step.days > 0 ? first : QDate(first.year(), 1, 1); date.isValid() && date <= last;
         date = date.addDays(step.days).addMonths(step.months)) {
        if (date >= first) {
            const bool namesYear = ticks.empty() || ticks.back().date.year() != date.year();
            ticks.push_back({date, locale.toString(date, namesYear ? format + " yyyy"_L1 : format).trimmed()});
        }
    }
    return ticks;
}

} // namespace gamenight::bowling
