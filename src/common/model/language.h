#pragma once

#include <QString>

#include <optional>

namespace gamenight {

enum class Language { System, English, French };

/// From "en" or "fr".
[[nodiscard]] std::optional<Language> languageFromCode(const QString &code);
/// Empty for the system's language.
[[nodiscard]] QString languageCode(Language language);

/// Sets the default QLocale and the translations, Qt's own too. Texts that were already made do not change.
/// English plurals are written in the source, as "%n game(s)", "%n match(es)" or "%n (die|dice)".
void applyLanguage(Language language);

} // namespace gamenight
