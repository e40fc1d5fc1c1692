#pragma once

#include <QMultiHash>
#include <QString>

namespace gamenight::test {

/// A control's text as the guide quotes it: no mnemonic, no closing dots or colon, and plain apostrophes and spaces.
[[nodiscard]] QString quotedText(QString label);
/// Every text of the program in English, with each French that it has. Both are as quotedText() gives them.
[[nodiscard]] const QMultiHash<QString, QString> &catalogue();

} // namespace gamenight::test
