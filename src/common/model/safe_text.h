#pragma once

#include <QString>

namespace gamenight {

/// Embeddings, overrides and isolates: invisible letters that turn round the text after them, whoever wrote it.
[[nodiscard]] constexpr bool isDirectionControl(char16_t letter)
{
    return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

/// Arabic and Hebrew need none of them to read rightly.
[[nodiscard]] QString withoutDirectionControls(QString text);

/// A name as it is kept and shown: on one line, without spare spaces or any control letter.
[[nodiscard]] QString oneLine(const QString &name);

} // namespace gamenight
