#include "character/model/measures.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace gamenight::character {

namespace {

constexpr double metresPerFoot = 0.3;
constexpr double kilometresPerMile = 1.5;
constexpr double kilogramsPerPound = 0.5;

bool playsInMetric()
{
    return QLocale().language() == QLocale::French;
}

/// To the hundredth at most. A unit's symbol is the same in every language.
QString withUnit(double amount, QStringView symbol)
{
    constexpr double hundredths = 100;
    const double rounded = std::round(amount * hundredths) / hundredths;
    return u"%1\u00a0%2"_s.arg(QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest), symbol);
}

} // namespace

QString distanceText(int feet)
{
    return playsInMetric() ? withUnit(feet * metresPerFoot, u"m") : withUnit(feet, u"ft");
}

QString milesText(int miles)
{
    return playsInMetric() ? withUnit(miles * kilometresPerMile, u"km")
                           : QCoreApplication::translate("Measures", "%n mile(s)", nullptr, miles);
}

QString weightText(double pounds)
{
    return playsInMetric() ? withUnit(pounds * kilogramsPerPound, u"kg") : withUnit(pounds, u"lb");
}

} // namespace gamenight::character
