#pragma once

#include "dice/model/odds/odds.h"
#include "dice/model/roller.h"

#include <string>

class QIODevice;

// Written byte by byte: odds run to megabytes of digits, and a QJsonDocument would take longer than counting them.
namespace gamenight::dice {

void appendRollJson(std::string &json, const Roll &roll);
void writeOddsJson(QIODevice &device, const Odds &odds);

} // namespace gamenight::dice
