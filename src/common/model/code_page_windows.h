#pragma once

#include <QString>

#include <optional>

// Qt knows the code pages through ICU, which it lacks on Windows. Windows has them itself.
namespace gamenight {

/// The number of one such as "windows-1250", if this computer has it.
[[nodiscard]] std::optional<unsigned> codePageNamed(const QString &encoding);
/// Nothing if the bytes cannot be in it.
[[nodiscard]] std::optional<QString> decodeCodePage(const QByteArray &bytes, unsigned codePage);

} // namespace gamenight
