#pragma once

#include <QString>

namespace gamenight::bowling {

/// A name as it is stored: composed, with single spaces and no control characters.
[[nodiscard]] QString tidyName(const QString &name);
/// Equal for names that differ only in case, spacing or a final full stop.
[[nodiscard]] QString nameKey(const QString &name);
[[nodiscard]] bool isSameName(const QString &one, const QString &other);
/// Equal for names that also differ in their accents, punctuation or order of words: most likely one person's.
[[nodiscard]] QString looseNameKey(const QString &name);

} // namespace gamenight::bowling
