#include "bowling/store/table/number_formats.h"
#include "bowling/store/table/workbook_errors.h"
#include "bowling/store/table/workbook_readers.h"
#include "bowling/store/table/xml_archive.h"
#include "common/model/strings.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct PartLink
{
    QString type;
    QString part;
};

/// By their ids, the parts that one part refers to. An empty name stands for the whole package.
QHash<QString, PartLink> linksOf(XmlArchive &archive, const QString &part)
{
    constexpr int mostLinks = 10 * TableBudget::maxSheets;
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, PartLink> links;
    for (XmlPart xml(archive, folder + "_rels/"_L1 + part.sliced(folder.size()) + ".rels"_L1); xml.next();) {
        if (xml.starts(u"Relationship") && links.size() < mostLinks) {
            const QString target = xml.attribute(u"Target").toString();
            links.insert(xml.attribute(u"Id").toString(),
                         {xml.attribute(u"Type").toString().section(u'/', -1),
                          QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : QString(folder + target))});
        }
    }
    return links;
}

QString linkedPart(const QHash<QString, PartLink> &links, QLatin1StringView type)
{
    const auto found = std::ranges::find(links, type, &PartLink::type);
    return found == links.end() ? QString() : found->part;
}

/// Of an <si> or an <is>, plain or in runs, without its phonetic guide.
QString richText(XmlPart &xml)
{
    static const QRegularExpression escaped(u"_x([0-9A-Fa-f]{4})_"_s);
    constexpr int hexadecimal = 16;
    QString text;
    for (const int level = xml.depth(); xml.nextWithin(level);) {
        if (xml.starts(u"t")) {
            xml.appendText(text);
        } else if (xml.starts(u"rPh")) {
            xml.skipElement();
        }
    }
    QRegularExpressionMatch match;
    for (qsizetype at = text.indexOf("_x"_L1); at >= 0 && (match = escaped.match(text, at)).hasMatch();) {
        at = match.capturedStart();
        text.replace(at++, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, hexadecimal)));
    }
    return text;
}

struct CellAddress
{
    int line = 0;
    int column = -1;
};

/// "B7".
CellAddress addressOf(QStringView text)
{
    constexpr int letters = 26;
    constexpr int longest = 3;
    int column = 0;
    qsizetype at = 0;
    for (; at < std::min<qsizetype>(text.size(), longest) && text[at] >= u'A' && text[at] <= u'Z'; ++at) {
        column = column * letters + (text[at].unicode() - u'A' + 1);
    }
    return {text.sliced(at).toInt(), column - 1};
}

class XlsxReader
{
public:
    explicit XlsxReader(XmlArchive &archive)
        : m_archive(archive)
    {
    }

    std::vector<CellTable> read()
    {
        const QString book = linkedPart(linksOf(m_archive, {}), "officeDocument"_L1);
        if (!book.endsWith(".xml"_L1)) {
            throw WorkbookErrors::otherKind();
        }
        XmlPart xml(m_archive, book);
        while (xml.depth() == 0 && xml.next()) {
        }
        if (!xml.starts(u"workbook")) {
            throw WorkbookErrors::otherKind();
        }
        const QHash<QString, PartLink> links = linksOf(m_archive, book);
        readStyles(linkedPart(links, "styles"_L1));
        readStrings(linkedPart(links, "sharedStrings"_L1));

        std::vector<CellTable> sheets;
        while (xml.next()) {
            if (xml.starts(u"workbookPr") &&
                (xml.attribute(u"date1904") == u"1" || xml.attribute(u"date1904") == u"true")) {
                m_formats.countFrom1904();
            } else if (xml.starts(u"sheet")) {
                TableBuilder builder(m_budget, xml.attribute(u"name").toString(),
                                     xml.attribute(u"state").endsWith(u"idden"), m_formats.epochShift());
                readSheet(links.value(xml.attribute(u"id").toString()).part, builder);
                sheets.push_back(builder.finish());
            }
        }
        return sheets;
    }

private:
    void readStyles(const QString &part)
    {
        if (!m_archive.has(part)) {
            return;
        }
        for (XmlPart xml(m_archive, part); xml.next();) {
            if (xml.starts(u"numFmt")) {
                m_formats.define(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode"));
            } else if (xml.starts(u"cellStyleXfs") || xml.starts(u"dxfs")) {
                xml.skipElement();
            } else if (xml.starts(u"xf")) {
                m_formats.addStyle(xml.attribute(u"numFmtId").toInt());
            }
        }
    }

    void readStrings(const QString &part)
    {
        if (!m_archive.has(part)) {
            return;
        }
        for (XmlPart xml(m_archive, part); xml.next();) {
            if (xml.starts(u"si")) {
                const QString text = richText(xml);
                m_budget.spendCells(1);
                m_budget.spendLetters(text.size());
                m_strings += text;
                m_stringEnds.push_back(static_cast<int>(m_strings.size()));
            }
        }
    }

    void readSheet(const QString &part, TableBuilder &builder)
    {
        m_keptStrings.clear();
        CellAddress at;
        for (XmlPart xml(m_archive, part); xml.next();) {
            if (xml.starts(u"c")) {
                const QStringView address = xml.attribute(u"r");
                at.column = address.isEmpty() ? at.column + 1 : addressOf(address).column;
                builder.place(at.line, at.column, readCell(xml, builder));
            } else if (xml.starts(u"row")) {
                const QStringView line = xml.attribute(u"r");
                at = {.line = std::min(line.isEmpty() ? at.line + 1 : line.toInt(), lastLine)};
            } else if (xml.starts(u"mergeCell")) {
                const QStringView range = xml.attribute(u"ref");
                const CellAddress first = addressOf(range.left(range.indexOf(u':')));
                builder.merge(first.line, addressOf(range.mid(range.indexOf(u':') + 1)).line, first.column);
            }
        }
    }

    CellTable::Cell readCell(XmlPart &xml, TableBuilder &builder)
    {
        const QStringView type = xml.attribute(u"t");
        const bool isNumber = type.isEmpty() || type == u"n";
        const bool isShared = type == u"s";
        const bool isFlag = type == u"b";
        const bool isDate = type == u"d";
        const int style = xml.attribute(u"s").toInt();
        m_value.resize(0);
        m_formula.resize(0);
        for (const int level = xml.depth(); xml.nextWithin(level);) {
            if (xml.starts(u"v")) {
                xml.appendText(m_value);
            } else if (xml.starts(u"is")) {
                m_value = richText(xml);
            } else if (xml.starts(u"f")) {
                m_formula = u'=';
                xml.appendText(m_formula);
            }
        }
        if (m_value.isEmpty()) {
            // A formula that was never worked out must not pass for an empty cell.
            return builder.keep(isNumber ? m_formula : QString(), CellType::Text);
        }
        if (isShared) {
            return sharedString(builder);
        }
        if (isNumber) {
            return number(builder, style);
        }
        if (isFlag) {
            return builder.keep(m_value == u'0' ? u"FALSE" : u"TRUE", CellType::Text);
        }
        return isDate ? builder.keep(m_value.section(u'T', 0, 0), CellType::Date)
                      : builder.keep(m_value, CellType::Text);
    }

    CellTable::Cell number(TableBuilder &builder, int style) const
    {
        if (m_formats.isPlain(style) && !m_value.contains(u'.')) {
            return builder.keep(m_value, CellType::Number);
        }
        bool isNumber = false;
        const double value = m_value.toDouble(&isNumber);
        return isNumber ? m_formats.keep(builder, value, style) : builder.keep(m_value, CellType::Text);
    }

    CellTable::Cell sharedString(TableBuilder &builder)
    {
        bool isIndex = false;
        const size_t index = m_value.toUInt(&isIndex);
        if (!isIndex || index + 1 >= m_stringEnds.size()) {
            throw WorkbookErrors::damaged();
        }
        CellTable::Cell &kept = m_keptStrings[index];
        if (kept.type != CellType::Text) {
            kept = builder.keep(QStringView(m_strings).first(m_stringEnds[index + 1]).sliced(m_stringEnds[index]),
                                CellType::Text);
        }
        return kept;
    }

    /// Far past any spreadsheet's, and short of an overflow.
    static constexpr int lastLine = 1'000'000'000;

    XmlArchive &m_archive;
    TableBudget m_budget;
    NumberFormats m_formats;
    QString m_strings;
    std::vector<int> m_stringEnds{0};
    /// The shared strings that the sheet being read has used.
    QHash<size_t, CellTable::Cell> m_keptStrings;
    QString m_value;
    QString m_formula;
};

} // namespace

std::vector<CellTable> readXlsx(XmlArchive &archive)
{
    return XlsxReader(archive).read();
}

} // namespace gamenight::bowling
