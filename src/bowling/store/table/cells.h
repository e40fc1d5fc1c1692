#pragma once

#include <QString>

#include <optional>

// What single cells say, however a person or a spreadsheet spelled it.
namespace gamenight::bowling {

/// In lower case, without accents or punctuation: "Moyenne d'entrée" gives "moyennedentree". An underscore stays
/// between two numbers. Long text, which is no keyword, gives nothing.
[[nodiscard]] QString keyword(QStringView cell);

/// 150, also as 150.0, 150,00 or 1.5E+02.
[[nodiscard]] std::optional<int> wholeNumber(QStringView cell);

/// Empty, or a way to say so such as NA or a dash.
[[nodiscard]] bool saysNothing(QStringView cell);

/// Short enough to quote in a message.
[[nodiscard]] QString quotable(QStringView cell);

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
[[nodiscard]] QString guardFormula(const QString &text);
[[nodiscard]] QStringView unguardFormula(QStringView cell);

} // namespace gamenight::bowling
