#pragma once

#include <QString>

#include <optional>

namespace gamenight {

/// UTF-8, or UTF-16 or UTF-32 with their mark. Nothing for any other bytes, whose encoding only the user can name.
[[nodiscard]] std::optional<QString> decodeText(const QByteArray &bytes);

/// In an encoding such as "windows-1252", or "System" for the computer's own. Throws Error if Qt knows none such, or
/// if the bytes cannot be in it.
[[nodiscard]] QString decodeText(const QByteArray &bytes, const QString &encoding);

[[nodiscard]] bool isKnownEncoding(const QString &encoding);

} // namespace gamenight
