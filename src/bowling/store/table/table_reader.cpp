#include "bowling/store/table/table_reader.h"

#include "bowling/store/table/workbook_errors.h"
#include "bowling/store/table/workbook_readers.h"
#include "bowling/store/table/xml_archive.h"
#include "common/model/strings.h"
#include "common/model/text_encoding.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct TableReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::TableReader)
};

/// Zeros do not count: half of UTF-16 is made of them.
bool looksBinary(QByteArrayView bytes)
{
    constexpr qsizetype sampleSize = 4096;
    constexpr int oneIn = 16;
    const QByteArrayView sample = bytes.first(std::min(sampleSize, bytes.size()));
    const auto controls = std::ranges::count_if(
        sample, [](char byte) { return byte > 0 && byte < ' ' && !QChar::isSpace(static_cast<uchar>(byte)); });
    return bytes.startsWith("%PDF") || bytes.startsWith("\x89PNG") || controls * oneIn > sample.size();
}

std::vector<CellTable> readArchive(const QByteArray &bytes)
{
    XmlArchive archive(bytes);
    if (archive.has(u"_rels/.rels"_s)) {
        return readXlsx(archive);
    }
    if (archive.has(u"META-INF/manifest.xml"_s)) {
        return readOds(archive);
    }
    throw WorkbookErrors::otherKind();
}

std::optional<std::vector<CellTable>> readText(const QByteArray &bytes, const QString &encoding,
                                               const TableMerit &merit)
{
    // Some programs give a web page the name of a workbook.
    static const QRegularExpression markup(uR"(^\s*<(\?xml|!doctype|html|head|meta|table)\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int start = 200;
    std::optional<QString> text = decodeText(bytes);
    const bool isWide = bytes.contains('\0') && text && !text->contains(u'\0');
    if (!isWide && looksBinary(bytes)) {
        throw Error(TableReader::tr("It is neither a workbook nor text."));
    }
    if (!text || text->contains(u'\0')) {
        if (encoding.isEmpty()) {
            return std::nullopt;
        }
        text = decodeText(bytes, encoding);
    }
    if (markup.match(text->left(start)).hasMatch()) {
        throw WorkbookErrors::otherKind();
    }
    const QChar separator = findSeparator(*text, merit);
    std::vector<CellTable> tables;
    tables.push_back(readDelimited(std::move(*text), separator));
    return tables;
}

} // namespace

std::optional<std::vector<CellTable>> readTables(const QByteArray &bytes, const QString &fileName,
                                                 const QString &encoding, const TableMerit &merit)
{
    std::optional<std::vector<CellTable>> tables;
    try {
        tables = bytes.startsWith("PK\x03\x04")         ? readArchive(bytes)
                 : bytes.startsWith("\xD0\xCF\x11\xE0") ? readXls(bytes)
                                                        : readText(bytes, encoding, merit);
    } catch (const Error &error) {
        throw Error(TableReader::tr("Cannot read %1. %2").arg(fileName, error.message()));
    }
    if (tables && std::ranges::all_of(*tables, [](const CellTable &table) { return table.rowCount() == 0; })) {
        throw Error(TableReader::tr("%1 is empty.").arg(fileName));
    }
    return tables;
}

CellTable readPasted(const QString &text, const TableMerit &merit)
{
    if (text.size() > maxTableFileBytes) {
        throw Error(TableReader::tr("There is too much to paste. Save the cells as a file, and import that."));
    }
    return readDelimited(text, text.contains(u'\t') ? QChar(u'\t') : findSeparator(text, merit));
}

} // namespace gamenight::bowling
