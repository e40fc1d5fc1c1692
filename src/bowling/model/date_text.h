#pragma once

#include <QDate>

namespace gamenight::bowling {

/// With its month's short name, so that no reader has to wonder which number is the day.
[[nodiscard]] QString dateText(QDate date);
/// With the weekday, and the month in full.
[[nodiscard]] QString longDateText(QDate date);

} // namespace gamenight::bowling
