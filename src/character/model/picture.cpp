#include "character/model/picture.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace gamenight::character {

namespace {

constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1a\n");
constexpr QByteArrayView jpegSignature("\xff\xd8");

/// After the signature, each chunk is a length, a name, that many bytes and a checksum.
QByteArray pngPixels(QByteArrayView rest)
{
    constexpr qsizetype aroundData = 12;
    constexpr std::array<QByteArrayView, 5> needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray kept = pngSignature.toByteArray();
    while (rest.size() >= aroundData) {
        const auto size = std::min<qsizetype>(qFromBigEndian<quint32>(rest.data()) + aroundData, rest.size());
        const QByteArrayView name = rest.sliced(4, 4);
        if (std::ranges::find(needed, name) != needed.end()) {
            kept.append(rest.first(size));
        }
        rest = name == needed.back() ? QByteArrayView() : rest.sliced(size);
    }
    return kept;
}

/// Where the coded pixels that start at `from` end: at the next marker that is neither an escape nor a restart.
qsizetype endOfScan(QByteArrayView bytes, qsizetype from)
{
    for (qsizetype at = from; at + 1 < bytes.size(); ++at) {
        const auto next = static_cast<uchar>(bytes[at + 1]);
        if (bytes[at] == '\xff' && next != 0 && (next < 0xd0 || next > 0xd7)) {
            return at;
        }
    }
    return bytes.size();
}

/// Each segment is 0xff, its kind, and a length that counts itself.
QByteArray jpegPixels(QByteArrayView rest)
{
    constexpr uchar startOfScan = 0xda;
    constexpr uchar endOfImage = 0xd9;
    constexpr uchar firstApplication = 0xe0;
    QByteArray kept = jpegSignature.toByteArray();
    while (rest.size() >= 4 && rest[0] == '\xff' && static_cast<uchar>(rest[1]) != endOfImage) {
        const auto kind = static_cast<uchar>(rest[1]);
        const qsizetype stated = kind == 0xff ? 1 : 2 + qFromBigEndian<quint16>(rest.data() + 2);
        const qsizetype size = kind == startOfScan ? endOfScan(rest, stated) : std::min(stated, rest.size());
        // These two fixed headers say how the colours are coded. A longer JFIF one holds a thumbnail.
        const bool codesColours = rest.startsWith(QByteArrayView("\xff\xe0\0\x10JFIF", 8)) ||
                                  rest.startsWith(QByteArrayView("\xff\xee\0\016Adobe", 9));
        if (kind < firstApplication || codesColours) {
            kept.append(rest.first(size));
        }
        rest = rest.sliced(size);
    }
    return kept.append("\xff\xd9");
}

} // namespace

QByteArray pixelsOnly(const QByteArray &picture)
{
    const QByteArrayView bytes(picture);
    if (bytes.startsWith(pngSignature)) {
        return pngPixels(bytes.sliced(pngSignature.size()));
    }
    return bytes.startsWith(jpegSignature) ? jpegPixels(bytes.sliced(jpegSignature.size())) : QByteArray();
}

} // namespace gamenight::character
