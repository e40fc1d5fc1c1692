#pragma once

#include <QLocale>
#include <QString>

// The rules count in feet, miles and pounds. In French they are shown in round metric figures, as French-speaking
// tables play them: 5 feet are 1.5 m, a mile is 1.5 km and a pound is half a kilogram.
namespace gamenight::character {

/// How an amount of the rules is typed in the user's language.
struct MeasureScale
{
    /// What the user reads for one of the rules' units.
    double factor = 1;
    /// Empty for a plain number.
    QString symbol = {};

    /// For feet.
    [[nodiscard]] static MeasureScale distance(const QLocale &locale);
    /// For pounds.
    [[nodiscard]] static MeasureScale weight(const QLocale &locale);
    /// For the value of an effect on one of bonusTargets().
    [[nodiscard]] static MeasureScale ofTarget(const QString &id, const QLocale &locale);
};

/// "30 ft", or "9 m".
[[nodiscard]] QString distanceText(int feet, const QLocale &locale);
/// "1 mile", or "1,5 km".
[[nodiscard]] QString milesText(int miles, const QLocale &locale);
/// "3 lb", or "1,5 kg".
[[nodiscard]] QString weightText(double pounds, const QLocale &locale);

} // namespace gamenight::character
