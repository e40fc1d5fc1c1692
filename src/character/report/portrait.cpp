#include "character/report/portrait.h"

#include "character/model/picture.h"
#include "common/model/error.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

namespace gamenight::character {

namespace {

/// Pixels: sharp at 300 dots an inch on the printed sheet.
constexpr int portraitSide = 360;
constexpr int largestEmbeddedSide = 4096;
constexpr int jpegQuality = 88;

/// Nearer the top than the bottom of a tall picture, where the face usually is.
QImage squareOf(const QImage &image)
{
    const int side = std::min(image.width(), image.height());
    const QImage square = image.copy((image.width() - side) / 2, (image.height() - side) / 4, side, side);
    return side > portraitSide
               ? square.scaled(portraitSide, portraitSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
               : square;
}

QByteArray encodePicture(const QImage &image, const char *format, int quality)
{
    QBuffer buffer;
    return image.save(&buffer, format, quality) ? pixelsOnly(buffer.data()) : QByteArray();
}

} // namespace

QByteArray readPortrait(const QString &path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Error(QCoreApplication::translate("Portrait", "%1 could not be read as a picture: %2")
                        .arg(QDir::toNativeSeparators(path), reader.errorString()));
    }
    QImage square = squareOf(image);
    // Its colour profile is about to go, with all else that is not a pixel.
    if (square.colorSpace().isValid()) {
        square.convertToColorSpace(QColorSpace::SRgb);
    }
    const QByteArray jpeg = square.hasAlphaChannel() ? QByteArray() : encodePicture(square, "JPEG", jpegQuality);
    return jpeg.isEmpty() ? encodePicture(square, "PNG", -1) : jpeg;
}

QImage decodePortrait(const QByteArray &bytes)
{
    if (bytes.isEmpty()) {
        return {};
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "PNG" : "JPEG");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty() || std::max(size.width(), size.height()) > largestEmbeddedSide) {
        return {};
    }
    return squareOf(reader.read());
}

void paintPortrait(QPainter &painter, const QRectF &square, const QImage &portrait)
{
    const qreal radius = square.width() / 10;
    QPainterPath outline;
    outline.addRoundedRect(square, radius, radius);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.drawImage(square, portrait);
    painter.restore();
}

} // namespace gamenight::character
