#include "bowling/store/table/xml_archive.h"

#include "bowling/store/table/cell_table.h"
#include "bowling/store/table/workbook_errors.h"

#include <zip.h>

namespace gamenight::bowling {

XmlArchive::XmlArchive(const QByteArray &bytes)
    : m_zip(nullptr, zip_discard)
{
    zip_source_t *source =
        zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        throw WorkbookErrors::damaged();
    }
    quint64 unpacked = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), static_cast<zip_uint64_t>(index), 0, &entry) != 0) {
            throw WorkbookErrors::damaged();
        }
        if (entry.encryption_method != ZIP_EM_NONE) {
            throw WorkbookErrors::locked();
        }
        // Apart first, so that the sum cannot wrap.
        refusePastLimit(entry.size);
        unpacked += entry.size;
        refusePastLimit(unpacked);
    }
}

void XmlArchive::refusePastLimit(quint64 unpackedBytes)
{
    constexpr int megabyteBits = 20;
    if (unpackedBytes > maxUnpackedBytes) {
        throw Error(tr("The workbook unpacks to more than %1 MB. Split it, or save its scores as CSV.")
                        .arg(maxUnpackedBytes >> megabyteBits));
    }
}

bool XmlArchive::has(const QString &part) const
{
    return zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

XmlPart::XmlPart(XmlArchive &archive, const QString &part)
    : m_file(zip_fopen(archive.m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose)
{
    zip_stat_t entry;
    if (!m_file || zip_stat(archive.m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0) {
        throw WorkbookErrors::damaged();
    }
    // Many sheets may name one part.
    archive.m_opened += entry.size;
    XmlArchive::refusePastLimit(archive.m_opened);
    m_bytesLeft = static_cast<qint64>(entry.size);
    QIODevice::open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    m_xml.setDevice(this);
}

qint64 XmlPart::readData(char *data, qint64 maxSize)
{
    if (m_isDamaged || m_bytesInToken > XmlArchive::maxTokenBytes) {
        return -1;
    }
    const qint64 count = zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(maxSize));
    m_bytesLeft -= count;
    m_bytesInToken += count;
    m_isDamaged = count < 0 || m_bytesLeft < 0;
    return m_isDamaged ? -1 : count;
}

bool XmlPart::next()
{
    m_attributes = {};
    m_bytesInToken = 0;
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (m_bytesInToken > XmlArchive::maxTokenBytes) {
        checkLength(m_bytesInToken);
    }
    // No spreadsheet writes a DTD, whose entities could multiply the text.
    if (token == QXmlStreamReader::Invalid || token == QXmlStreamReader::DTD || m_isDamaged) {
        throw WorkbookErrors::damaged();
    }
    m_depth += token == QXmlStreamReader::StartElement ? 1 : token == QXmlStreamReader::EndElement ? -1 : 0;
    if (m_depth > XmlArchive::maxDepth) {
        throw Error(XmlArchive::tr("The workbook's XML is nested more than %1 deep.").arg(XmlArchive::maxDepth));
    }
    if (token == QXmlStreamReader::EndDocument) {
        // The checksum is compared only by a read at the very end.
        char after = 0;
        if (readData(&after, 1) < 0) {
            throw WorkbookErrors::damaged();
        }
    }
    return token != QXmlStreamReader::EndDocument;
}

void XmlPart::skipElement()
{
    for (const int level = m_depth; nextWithin(level);) {
    }
}

QStringView XmlPart::attribute(QStringView name)
{
    if (m_attributes.isEmpty()) {
        m_attributes = m_xml.attributes();
    }
    for (const QXmlStreamAttribute &each : std::as_const(m_attributes)) {
        if (each.name() == name) {
            return each.value();
        }
    }
    return {};
}

void XmlPart::appendText(QString &to)
{
    for (const int level = m_depth; nextWithin(level);) {
        to += text();
        checkLength(to.size());
    }
}

void XmlPart::checkLength(qsizetype letters)
{
    if (letters > CellTable::maxCellLength) {
        throw Error(
            XmlArchive::tr("The workbook has a text of more than %L1 characters.").arg(CellTable::maxCellLength));
    }
}

} // namespace gamenight::bowling
