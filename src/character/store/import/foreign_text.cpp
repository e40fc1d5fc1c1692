#include "character/store/import/foreign_text.h"

#include "common/model/safe_text.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::character {

namespace {

constexpr qsizetype longestProse = 10'000;
constexpr qsizetype longestMarkup = 10 * longestProse;
constexpr qsizetype longestForeignName = 200;
constexpr int largestForeignNumber = 9'999'999;

QString cutTo(const QString &text, qsizetype length)
{
    if (text.size() <= length) {
        return text;
    }
    return text.left(text.at(length - 2).isHighSurrogate() ? length - 2 : length - 1) + u'…';
}

// Qt's own reader of HTML needs Qt Gui, which a store may not link.
QString withoutEntities(const QString &text)
{
    static const QHash<QString, char32_t> named{
        {u"amp"_s, U'&'},   {u"lt"_s, U'<'},    {u"gt"_s, U'>'},    {u"quot"_s, U'"'},   {u"apos"_s, U'\''},
        {u"nbsp"_s, U' '},  {u"lsquo"_s, U'‘'}, {u"rsquo"_s, U'’'}, {u"ldquo"_s, U'“'},  {u"rdquo"_s, U'”'},
        {u"ndash"_s, U'–'}, {u"mdash"_s, U'—'}, {u"minus"_s, U'−'}, {u"hellip"_s, U'…'}, {u"times"_s, U'×'},
        {u"bull"_s, U'•'},  {u"laquo"_s, U'«'}, {u"raquo"_s, U'»'}, {u"frac12"_s, U'½'}, {u"oelig"_s, U'œ'}};
    static const QHash<QString, char16_t> accents{{u"grave"_s, 0x300}, {u"acute"_s, 0x301}, {u"circ"_s, 0x302},
                                                  {u"tilde"_s, 0x303}, {u"uml"_s, 0x308},   {u"cedil"_s, 0x327}};
    static const QRegularExpression entity(uR"(&(#?\w{1,8});)"_s);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(text)) {
        const QString word = match.captured(1);
        const bool isHex = word.startsWith("#x"_L1);
        const char32_t letter =
            word.startsWith(u'#') ? word.mid(isHex ? 2 : 1).toUInt(nullptr, isHex ? 16 : 10) : named.value(word);
        plain += text.mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (accents.contains(word.mid(1))) {
            plain += QString(word.left(1) + QChar(accents.value(word.mid(1)))).normalized(QString::NormalizationForm_C);
        } else {
            plain += QChar::isPrint(letter) ? QString::fromUcs4(&letter, 1) : match.captured();
        }
    }
    return plain + text.mid(copied);
}

} // namespace

QString proseOf(const JsonNode &node)
{
    static const QList<std::pair<QRegularExpression, QString>> markup{
        {QRegularExpression(uR"(<(/p|br|/li|/tr|/h\d|/div)\b[^<>]*>)"_s), u"\n"_s},
        {QRegularExpression(uR"(</t[dh]>)"_s), u" "_s},
        {QRegularExpression(uR"(</?[a-zA-Z][^<>]*>)"_s), {}},
        // Foundry's links and rolls, then D&D Beyond's.
        {QRegularExpression(uR"((?:(?:@|&(?:amp;)?)\w{1,20}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\})"_s), uR"(\1)"_s},
        {QRegularExpression(uR"(@\w{1,20}\[[^\[\]]*\])"_s), {}},
        {QRegularExpression(uR"(&(?:amp;)?Reference\[(?:\w+=)?(\w+)[^\[\]]*\])"_s), uR"(\1)"_s},
        {QRegularExpression(uR"(\[\[(?:/?[a-z]{1,10} )?([^\[\]]*)\]\])"_s), uR"(\1)"_s},
        {QRegularExpression(uR"(\[([a-z]{1,20})\]([^\[\]]*)\[/\1\])"_s), uR"(\2)"_s}};
    QString text = node.value().toVariant().toString().left(longestMarkup);
    for (const auto &[pattern, kept] : markup) {
        text.replace(pattern, kept);
    }
    QStringList lines = withoutEntities(text).split(u'\n');
    std::ranges::transform(lines, lines.begin(), oneLine);
    lines.removeAll(QString());
    return cutTo(lines.join(u'\n'), longestProse);
}

QString nameIn(const JsonNode &node)
{
    return cutTo(oneLine(node.text()), longestForeignName);
}

int numberIn(const JsonNode &node)
{
    const double number = node.value().toVariant().toDouble();
    return std::abs(number) <= largestForeignNumber ? static_cast<int>(number) : 0;
}

} // namespace gamenight::character
