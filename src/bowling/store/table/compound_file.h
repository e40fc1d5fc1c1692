#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace gamenight::bowling {

/// A stream at the top of a Compound File, the container of Office's older formats. Nothing if it has none of that
/// name. Throws Error if it is damaged; a stream is never larger than the file.
[[nodiscard]] std::optional<QByteArray> compoundStream(const QByteArray &file, QStringView name);

} // namespace gamenight::bowling
