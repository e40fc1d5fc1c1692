#pragma once

#include <QByteArray>
#include <QImage>

class QPainter;

namespace gamenight::character {

/// A picture file, as pixels alone, cropped to a square and made small enough to travel in a character's file. Throws
/// Error.
[[nodiscard]] QByteArray readPortrait(const QString &path);

/// Null if the bytes are no PNG or JPEG picture of a sensible size.
[[nodiscard]] QImage decodePortrait(const QByteArray &bytes);

/// Fills a square with rounded corners.
void paintPortrait(QPainter &painter, const QRectF &square, const QImage &portrait);

} // namespace gamenight::character
