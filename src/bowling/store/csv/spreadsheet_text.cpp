#include "bowling/store/csv/spreadsheet_text.h"

#include "common/model/files.h"

namespace gamenight::bowling {

namespace {

/// The characters of bytes 128 to 255.
constexpr int firstHighByte = 128;
constexpr QStringView macRoman =
    u"ÄÅÇÉÑÖÜáàâäãåçéè"
    u"êëíìîïñóòôöõúùûü"
    u"\u2020\u00B0\u00A2\u00A3\u00A7\u2022\u00B6ß\u00AE\u00A9\u2122\u00B4\u00A8\u2260ÆØ"
    u"\u221E\u00B1\u2264\u2265\u00A5µ\u2202\u2211\u220F\u03C0\u222Bªº\u03A9æø"
    u"\u00BF\u00A1\u00AC\u221Aƒ\u2248\u2206\u00AB\u00BB\u2026\u00A0ÀÃÕŒœ"
    u"\u2013\u2014\u201C\u201D\u2018\u2019\u00F7\u25CAÿŸ\u2044\u20AC\u2039\u203A\uFB01\uFB02"
    u"\u2021\u00B7\u201A\u201E\u2030ÂÊÁËÈÍÎÏÌÓÔ"
    u"\uF8FFÒÚÛÙı\u02C6\u02DC\u00AF\u02D8\u02D9\u02DA\u00B8\u02DD\u02DB\u02C7";
constexpr QStringView codePage850 =
    u"ÇüéâäàåçêëèïîìÄÅ"
    u"ÉæÆôöòûùÿÖÜø\u00A3Ø\u00D7ƒ"
    u"áíóúñÑªº\u00BF\u00AE\u00AC\u00BD\u00BC\u00A1\u00AB\u00BB"
    u"\u2591\u2592\u2593\u2502\u2524ÁÂÀ\u00A9\u2563\u2551\u2557\u255D\u00A2\u00A5\u2510"
    u"\u2514\u2534\u252C\u251C\u2500\u253CãÃ\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u00A4"
    u"ðÐÊËÈıÍÎÏ\u2518\u250C\u2588\u2584\u00A6Ì\u2580"
    u"ÓßÔÒõÕµþÞÚÛÙýÝ\u00AF\u00B4"
    u"\u00AD\u00B1\u2017\u00BE\u00B6\u00A7\u00F7\u00B8\u00B0\u00A8\u00B7\u00B9\u00B3\u00B2\u25A0\u00A0";

QString decodeWith(const QByteArray &bytes, QStringView highHalf)
{
    QString text = QString::fromLatin1(bytes);
    for (QChar &letter : text) {
        if (letter.unicode() >= firstHighByte) {
            letter = highHalf[letter.unicode() - firstHighByte];
        }
    }
    return text;
}

/// How many characters are common accented letters, or apostrophes, that fit the case of their word.
int likelyLetters(QStringView text)
{
    constexpr QStringView common = u"àáâãäåæçèéêëìíîïñòóôõöøœšùúûüýžß";
    int count = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        const QChar before = at > 0 ? text[at - 1] : QChar();
        const QChar after = at + 1 < text.size() ? text[at + 1] : QChar();
        if (letter == u'’') {
            count += before.isLetter() && after.isLetter() ? 1 : 0;
        } else if (letter.unicode() >= firstHighByte && common.contains(letter.toLower())) {
            const bool fits = letter.isUpper() ? !before.isLower() && (before.isUpper() || after.isLetter())
                                               : before.isLetter() || after.isLetter();
            count += fits ? 1 : 0;
        }
    }
    return count;
}

} // namespace

QString decodeSpreadsheet(const QByteArray &bytes)
{
    QString best = decodeText(bytes);
    // Unicode and plain ASCII leave no doubt.
    if (best.size() != bytes.size() || bytes.isValidUtf8()) {
        return best;
    }
    int bestCount = likelyLetters(best);
    for (const QStringView highHalf : {macRoman, codePage850}) {
        QString text = decodeWith(bytes, highHalf);
        if (const int count = likelyLetters(text); count > bestCount) {
            best = std::move(text);
            bestCount = count;
        }
    }
    return best;
}

} // namespace gamenight::bowling
