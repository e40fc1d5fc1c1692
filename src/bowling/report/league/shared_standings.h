#pragma once

#include "bowling/report/league/notice.h"

#include <QImage>
#include <QLocale>

// A notice in the forms in which it is passed round. Names are text in each.
namespace gamenight::bowling {

/// The brief standings, as wide as a phone's screen.
[[nodiscard]] QImage standingsPicture(const Notice &notice);

/// An .xlsx file with a sheet for each section. Throws Error.
[[nodiscard]] QByteArray standingsWorkbook(const Notice &notice);

/// One HTML file in UTF-8 that loads nothing and runs nothing.
[[nodiscard]] QByteArray standingsWebPage(const Notice &notice, const QLocale &language);

} // namespace gamenight::bowling
