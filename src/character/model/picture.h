#pragma once

#include <QByteArray>

namespace gamenight::character {

/// A PNG or JPEG file with only the parts that hold its pixels: no author, comment, place, date or thumbnail.
/// The pixels are not encoded again, so a portrait loses nothing however often it is saved. Empty for anything else.
[[nodiscard]] QByteArray pixelsOnly(const QByteArray &picture);

} // namespace gamenight::character
