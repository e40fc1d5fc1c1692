#pragma once

#include <QString>

namespace gamenight {

/// A tooltip, which Qt would otherwise read as markup, that shows this text as it is.
[[nodiscard]] QString plainToolTip(const QString &text);
/// A menu's, tab's or button's label that shows this text as it is, "&" included.
[[nodiscard]] QString plainLabel(const QString &text);
/// A name cut, with an ellipsis, to the width of so many ordinary letters: short enough for a sentence.
[[nodiscard]] QString shortened(const QString &name, int mostLetters = 40);

} // namespace gamenight
