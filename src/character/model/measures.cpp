#include "character/model/measures.h"

#include "character/model/schema/targets.h"
#include "common/model/strings.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gamenight::character {

namespace {

constexpr double metresPerFoot = 0.3;
constexpr double kilometresPerMile = 1.5;
constexpr double kilogramsPerPound = 0.5;

bool playsInMetric(const QLocale &locale)
{
    return locale.language() == QLocale::French;
}

/// To the hundredth at most. A unit's symbol is the same in every language.
QString withUnit(double amount, const MeasureScale &scale, const QLocale &locale)
{
    constexpr double hundredths = 100;
    const double rounded = std::round(amount * scale.factor * hundredths) / hundredths;
    return u"%1\u00a0%2"_s.arg(locale.toString(rounded, 'f', QLocale::FloatingPointShortest), scale.symbol);
}

} // namespace

MeasureScale MeasureScale::distance(const QLocale &locale)
{
    return playsInMetric(locale) ? MeasureScale{metresPerFoot, u"m"_s} : MeasureScale{1, u"ft"_s};
}

MeasureScale MeasureScale::weight(const QLocale &locale)
{
    return playsInMetric(locale) ? MeasureScale{kilogramsPerPound, u"kg"_s} : MeasureScale{1, u"lb"_s};
}

MeasureScale MeasureScale::ofTarget(const QString &id, const QLocale &locale)
{
    if (id == "speed"_L1 || id == "spell-range"_L1 ||
        std::ranges::count(sensesAndSpeedTargets(), id, &BonusTarget::id) > 0) {
        return distance(locale);
    }
    return id == "carrying"_L1 ? weight(locale) : MeasureScale();
}

QString distanceText(int feet, const QLocale &locale)
{
    return withUnit(feet, MeasureScale::distance(locale), locale);
}

QString milesText(int miles, const QLocale &locale)
{
    return playsInMetric(locale) ? withUnit(miles, {kilometresPerMile, u"km"_s}, locale)
                                 : QCoreApplication::translate("Measures", "%n mile(s)", nullptr, miles);
}

QString weightText(double pounds, const QLocale &locale)
{
    return withUnit(pounds, MeasureScale::weight(locale), locale);
}

} // namespace gamenight::character
