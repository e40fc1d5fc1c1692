#include "bowling/store/table/xls_record.h"

#include "bowling/store/table/workbook_errors.h"

#include <QtEndian>

#include <bit>

namespace gamenight::bowling {

namespace {

constexpr qsizetype recordHeaderSize = 4;

QByteArrayView takeRecordBody(QByteArrayView &stream)
{
    const qsizetype size = stream.size() < recordHeaderSize ? 0 : qFromLittleEndian<quint16>(stream.data() + 2);
    if (stream.size() < recordHeaderSize + size) {
        throw WorkbookErrors::damaged();
    }
    const QByteArrayView body = stream.sliced(recordHeaderSize, size);
    stream = stream.sliced(recordHeaderSize + size);
    return body;
}

int nextRecordType(QByteArrayView stream)
{
    return stream.size() < recordHeaderSize ? -1 : qFromLittleEndian<quint16>(stream.data());
}

} // namespace

XlsRecord::XlsRecord(QByteArrayView &stream)
    : m_type(nextRecordType(stream))
    , m_piece(takeRecordBody(stream))
    , m_rest(stream)
{
    while (nextRecordType(stream) == Continuation) {
        takeRecordBody(stream);
    }
    m_rest.chop(stream.size());
}

void XlsRecord::continueIfEmpty()
{
    while (m_piece.isEmpty()) {
        m_piece = takeRecordBody(m_rest);
    }
}

int XlsRecord::byte()
{
    continueIfEmpty();
    const auto value = static_cast<uchar>(m_piece.front());
    m_piece = m_piece.sliced(1);
    return value;
}

int XlsRecord::word()
{
    return static_cast<int>(bytes(2));
}

quint64 XlsRecord::bytes(int count)
{
    quint64 value = 0;
    for (int index = 0; index < count; ++index) {
        value |= static_cast<quint64>(byte()) << (8 * index);
    }
    return value;
}

double XlsRecord::packedNumber()
{
    constexpr quint64 inHundredths = 1;
    constexpr quint64 isInteger = 2;
    const quint64 bits = bytes(4);
    const double value = (bits & isInteger) != 0 ? static_cast<qint32>(bits) >> 2
                                                 : std::bit_cast<double>((bits & ~(inHundredths | isInteger)) << 32);
    return (bits & inHundredths) != 0 ? value / 100 : value;
}

QString XlsRecord::text(int length)
{
    constexpr int wide = 1;
    constexpr int hasPhonetics = 4;
    constexpr int hasRuns = 8;
    int flags = byte();
    quint64 trailing = (flags & hasRuns) != 0 ? 4 * bytes(2) : 0;
    trailing += (flags & hasPhonetics) != 0 ? bytes(4) : 0;
    QString letters;
    while (letters.size() < length) {
        // A text that runs on into the next piece says again how wide its letters are.
        if (m_piece.isEmpty()) {
            flags = byte();
        }
        letters += QChar((flags & wide) != 0 ? word() : byte());
    }
    for (; trailing > 0; --trailing) {
        byte();
    }
    return letters;
}

} // namespace gamenight::bowling
