#pragma once

#include "bowling/model/statistics.h"

// Figures as people read them, in their language. One that is unknown is a dash.
namespace gamenight::bowling {

[[nodiscard]] QString countText(const std::optional<int> &count);
[[nodiscard]] QString percentText(const Rate &rate);
/// "3 of 7". Empty without a chance.
[[nodiscard]] QString shareText(const Rate &rate);
/// "43% (3 of 7)".
[[nodiscard]] QString rateText(const Rate &rate);
[[nodiscard]] QString meanText(const std::optional<double> &mean);

} // namespace gamenight::bowling
