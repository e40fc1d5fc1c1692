#pragma once

#include <QString>

#include <optional>

namespace gamenight {

/// UTF-8, or UTF-16 or UTF-32 with their mark. Nothing for any other bytes, whose encoding only the user can name.
[[nodiscard]] std::optional<QString> decodeText(const QByteArray &bytes);

/// In an encoding such as "windows-1252". Throws Error if there is none such, or if the bytes cannot be in it.
[[nodiscard]] QString decodeText(const QByteArray &bytes, const QString &encoding);

} // namespace gamenight
