#pragma once

#include <QString>

// The rules count in feet, miles and pounds. In French they are shown in round metric figures, as French-speaking
// tables play them: 5 feet are 1.5 m, a mile is 1.5 km and a pound is half a kilogram.
namespace gamenight::character {

/// "30 ft", or "9 m".
[[nodiscard]] QString distanceText(int feet);
/// "1 mile", or "1,5 km".
[[nodiscard]] QString milesText(int miles);
/// "3 lb", or "1,5 kg".
[[nodiscard]] QString weightText(double pounds);

} // namespace gamenight::character
