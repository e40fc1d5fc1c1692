#pragma once

#include <QString>

namespace gamenight {

// Implicit conversions from char arrays are off, so that a text which skips tr() stands out as u"..."_s.
using Qt::StringLiterals::operator""_s;
using Qt::StringLiterals::operator""_L1;
using Qt::StringLiterals::operator""_ba;

} // namespace gamenight
