#include "bowling/store/table/compound_file.h"

#include "bowling/store/table/workbook_errors.h"

#include <QtEndian>

#include <algorithm>
#include <vector>

// Offsets and sizes are those of Microsoft's [MS-CFB].
namespace gamenight::bowling {

namespace {

constexpr quint32 lastRegularSector = 0xFFFFFFFA;
constexpr qsizetype directoryEntrySize = 128;

template <typename Number>
Number numberAt(QByteArrayView bytes, qint64 offset)
{
    if (offset < 0 || offset + qint64{sizeof(Number)} > bytes.size()) {
        throw WorkbookErrors::damaged();
    }
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

/// Sectors of one size, and the table that says which follows which.
struct Sectors
{
    QByteArrayView bytes;
    qint64 size = 0;
    QByteArray following{};

    /// The last may be cut short.
    [[nodiscard]] QByteArrayView at(quint32 sector) const
    {
        const qint64 start = sector * size;
        if (start >= bytes.size()) {
            throw WorkbookErrors::damaged();
        }
        return bytes.sliced(start, std::min(size, bytes.size() - start));
    }

    /// More than there is of the file can only be a loop.
    void append(QByteArray &to, quint32 sector) const
    {
        to += at(sector);
        if (to.size() > bytes.size()) {
            throw WorkbookErrors::damaged();
        }
    }

    [[nodiscard]] QByteArray chain(quint32 sector) const
    {
        QByteArray whole;
        for (; sector <= lastRegularSector; sector = numberAt<quint32>(following, qint64{sector} * 4)) {
            append(whole, sector);
        }
        return whole;
    }
};

Sectors sectorsOf(const QByteArray &file)
{
    constexpr qsizetype listInHeader = 76;
    constexpr qsizetype headerSize = 512;
    const int shift = numberAt<quint16>(file, 30);
    if ((shift != 9 && shift != 12) || file.size() < (1 << shift)) {
        throw WorkbookErrors::damaged();
    }
    Sectors sectors{QByteArrayView(file).sliced(1 << shift), 1 << shift};
    // The list of the table's own sectors starts in the header; each further piece ends with the place of the next.
    QByteArray list = file.first(headerSize).sliced(listInHeader);
    for (auto next = numberAt<quint32>(file, 68); next <= lastRegularSector; list.chop(4)) {
        sectors.append(list, next);
        next = numberAt<quint32>(sectors.at(next), sectors.size - 4);
    }
    for (qint64 index = 0; index < numberAt<quint32>(file, 44); ++index) {
        sectors.append(sectors.following, numberAt<quint32>(list, 4 * index));
    }
    return sectors;
}

/// Among the root's own children: an embedded document has streams of the same names. Negative if there is none.
qint64 findEntry(const QByteArray &directory, QStringView name)
{
    std::vector<quint32> waiting{numberAt<quint32>(directory, 76)};
    for (qsizetype visitsLeft = directory.size() / directoryEntrySize; !waiting.empty();) {
        const qint64 entry = waiting.back() * qint64{directoryEntrySize};
        const bool isEntry = waiting.back() <= lastRegularSector;
        waiting.pop_back();
        if (!isEntry) {
            continue;
        }
        if (--visitsLeft < 0) {
            throw WorkbookErrors::damaged();
        }
        bool matches = numberAt<quint16>(directory, entry + 64) == 2 * (name.size() + 1);
        for (qsizetype at = 0; matches && at < name.size(); ++at) {
            matches = QChar(numberAt<quint16>(directory, entry + 2 * at)).toUpper() == name[at].toUpper();
        }
        if (matches) {
            return entry;
        }
        waiting.insert(waiting.end(),
                       {numberAt<quint32>(directory, entry + 68), numberAt<quint32>(directory, entry + 72)});
    }
    return -1;
}

} // namespace

std::optional<QByteArray> compoundStream(const QByteArray &file, QStringView name)
{
    constexpr qint64 smallSectorSize = 64;
    const Sectors sectors = sectorsOf(file);
    const QByteArray directory = sectors.chain(numberAt<quint32>(file, 48));
    const qint64 entry = findEntry(directory, name);
    if (entry < 0) {
        return std::nullopt;
    }
    const auto first = numberAt<quint32>(directory, entry + 116);
    const auto size = numberAt<quint32>(directory, entry + 120);
    QByteArray stream;
    if (size >= numberAt<quint32>(file, 56)) {
        stream = sectors.chain(first);
    } else {
        // Short streams lie in small sectors, within the root's own stream.
        const QByteArray shortStreams = sectors.chain(numberAt<quint32>(directory, 116));
        stream = Sectors{shortStreams, smallSectorSize, sectors.chain(numberAt<quint32>(file, 60))}.chain(first);
    }
    if (stream.size() < size) {
        throw WorkbookErrors::damaged();
    }
    stream.truncate(size);
    return stream;
}

} // namespace gamenight::bowling
