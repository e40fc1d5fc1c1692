#pragma once

#include <QString>

namespace gamenight {

/// In lower case, without accents and with plain apostrophes, so that "chloe" finds Chloé.
[[nodiscard]] QString searchKey(const QString &text);

} // namespace gamenight
