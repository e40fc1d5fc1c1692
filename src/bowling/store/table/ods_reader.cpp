#include "bowling/store/table/number_formats.h"
#include "bowling/store/table/workbook_errors.h"
#include "bowling/store/table/workbook_readers.h"
#include "bowling/store/table/xml_archive.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Blank rows and columns are repeated up to the edge of the sheet, so counts are held short of an overflow.
constexpr int farthestOdsCell = 500'000'000;

int repeats(XmlPart &xml, QStringView attribute)
{
    const QStringView count = xml.attribute(attribute);
    return count.isEmpty() ? 1 : static_cast<int>(std::clamp<qint64>(count.toLongLong(), 1, farthestOdsCell));
}

/// What a cell shows, without its comment or the drawings anchored to it.
QString shownText(XmlPart &xml)
{
    QString text;
    for (const int level = xml.depth(); xml.nextWithin(level);) {
        if (xml.starts(u"p") || xml.starts(u"line-break")) {
            text += u'\n';
        } else if (xml.starts(u"s") || xml.starts(u"tab")) {
            text += u' ';
        } else if (xml.depth() == level + 1 && !xml.text().isEmpty()) {
            text += xml.text();
        } else if (xml.starts(u"span") || xml.starts(u"a")) {
            xml.appendText(text);
        } else if (xml.depth() > level && xml.isStart()) {
            xml.skipElement();
        }
        XmlPart::checkLength(text.size());
    }
    return text;
}

CellTable::Cell readOdsCell(XmlPart &xml, TableBuilder &builder)
{
    const QStringView type = xml.attribute(u"value-type");
    CellTable::Cell cell;
    if (type == u"float" || type == u"percentage" || type == u"currency") {
        const QStringView value = xml.attribute(u"value");
        cell = value.contains(u'.') ? builder.keep(numberText(value.toDouble()), CellType::Number)
                                    : builder.keep(value, CellType::Number);
    } else if (type == u"date") {
        const QStringView value = xml.attribute(u"date-value");
        cell = builder.keep(value.left(value.indexOf(u'T')), CellType::Date);
    } else if (type == u"boolean") {
        cell = builder.keep(xml.attribute(u"boolean-value") == u"true" ? u"TRUE" : u"FALSE", CellType::Text);
    } else {
        return builder.keep(shownText(xml), CellType::Text);
    }
    xml.skipElement();
    return cell;
}

void readOdsRow(XmlPart &xml, TableBuilder &builder, int line)
{
    int column = 0;
    for (const int level = xml.depth(); xml.nextWithin(level);) {
        if (!xml.isStart()) {
            continue;
        }
        const int count = repeats(xml, u"number-columns-repeated");
        if (xml.starts(u"table-cell")) {
            builder.merge(line, line + repeats(xml, u"number-rows-spanned") - 1, column);
            const CellTable::Cell cell = readOdsCell(xml, builder);
            for (int copy = 0; cell.length > 0 && copy < count; ++copy) {
                builder.place(line, column + copy, cell);
            }
        } else {
            // A covered cell may keep a value that nobody sees.
            xml.skipElement();
        }
        column = std::min(column + count, farthestOdsCell);
    }
}

CellTable readOdsSheet(XmlPart &xml, TableBuilder builder)
{
    int line = 1;
    for (const int level = xml.depth(); xml.nextWithin(level);) {
        if (xml.starts(u"shapes")) {
            xml.skipElement();
        } else if (xml.starts(u"table-row")) {
            const int count = repeats(xml, u"number-rows-repeated");
            readOdsRow(xml, builder, line);
            if (builder.lastLine() == line) {
                builder.repeatRow(count - 1);
            }
            line = std::min(line + count, farthestOdsCell);
        }
    }
    return builder.finish();
}

} // namespace

std::vector<CellTable> readOds(XmlArchive &archive)
{
    for (XmlPart manifest(archive, u"META-INF/manifest.xml"_s); manifest.next();) {
        if (manifest.starts(u"encryption-data")) {
            throw WorkbookErrors::locked();
        }
    }
    TableBudget budget;
    std::vector<CellTable> sheets;
    QString style;
    QSet<QString> hiddenStyles;
    bool isSpreadsheet = false;
    for (XmlPart xml(archive, u"content.xml"_s); xml.next();) {
        if (xml.starts(u"style")) {
            style = xml.attribute(u"name").toString();
        } else if (xml.starts(u"table-properties") && xml.attribute(u"display") == u"false" &&
                   hiddenStyles.size() < TableBudget::maxSheets) {
            hiddenStyles.insert(style);
        } else if (xml.starts(u"spreadsheet")) {
            isSpreadsheet = true;
        } else if (isSpreadsheet && xml.starts(u"table")) {
            const bool hidden = hiddenStyles.contains(xml.attribute(u"style-name").toString());
            sheets.push_back(readOdsSheet(xml, TableBuilder(budget, xml.attribute(u"name").toString(), hidden)));
        }
    }
    if (!isSpreadsheet) {
        throw WorkbookErrors::otherKind();
    }
    return sheets;
}

} // namespace gamenight::bowling
