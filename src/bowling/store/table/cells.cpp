#include "bowling/store/table/cells.h"

#include "common/model/strings.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gamenight::bowling {

namespace {

/// Apostrophes before the sign count too, so that guarding can always be undone.
bool looksLikeFormula(QStringView text)
{
    const auto *first = std::find_if(text.begin(), text.end(), [](QChar letter) { return letter != u'\''; });
    return first != text.end() && QStringView(u"=+-@\t\r").contains(*first);
}

std::optional<int> spelledOutNumber(QStringView cell)
{
    constexpr int longest = 32;
    constexpr double largest = 1e9;
    if (cell.size() > longest || std::none_of(cell.begin(), cell.end(), [](QChar c) { return c.isDigit(); })) {
        return std::nullopt;
    }
    QString text = cell.toString().normalized(QString::NormalizationForm_KC).remove(u' ').replace(u',', u'.');
    // One to three digits, then a mark and three more, are thousands: no score has three decimals.
    if (const auto mark = text.indexOf(u'.');
        mark == 1 && text.size() == mark + 4 && !text.contains(u'e', Qt::CaseInsensitive)) {
        text.remove(mark, 1);
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || std::abs(value) > largest || value != std::floor(value)) {
        return std::nullopt;
    }
    return static_cast<int>(value);
}

} // namespace

QString keyword(QStringView cell)
{
    constexpr int longest = 60;
    QString word;
    if (cell.size() > longest) {
        return word;
    }
    bool gap = false;
    for (const QChar letter : cell.toString().normalized(QString::NormalizationForm_KD).toLower()) {
        if (letter.isLetterOrNumber()) {
            if (gap && letter.isDigit() && !word.isEmpty() && word.back().isDigit()) {
                word += u'_';
            }
            word += letter;
        }
        gap = !letter.isLetterOrNumber();
    }
    return word;
}

std::optional<int> wholeNumber(QStringView cell)
{
    constexpr int mostDigits = 9;
    if (cell.isEmpty() || cell.size() > mostDigits) {
        return spelledOutNumber(cell);
    }
    int value = 0;
    for (const QChar digit : cell) {
        if (digit < u'0' || digit > u'9') {
            return spelledOutNumber(cell);
        }
        value = value * 10 + (digit.unicode() - u'0');
    }
    return value;
}

bool saysNothing(QStringView cell)
{
    static constexpr std::array<QStringView, 15> words{u"NA",   u"N/A",  u"#N/A", u"N.A.", u"NaN",
                                                       u"null", u"none", u"ND",   u"N/D",  u"DNB",
                                                       u"-",    u"--",   u"–",    u"—",    u"."};
    if (cell.isEmpty() || cell.front().isDigit()) {
        return cell.isEmpty();
    }
    return std::any_of(words.begin(), words.end(), [cell](QStringView word) {
        return cell.size() == word.size() && cell.compare(word, Qt::CaseInsensitive) == 0;
    });
}

QString quotable(QStringView cell)
{
    constexpr int longest = 40;
    QString text = cell.left(longest).toString().simplified();
    text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    return cell.size() > longest ? QString(text + u'…') : text;
}

QString guardFormula(const QString &text)
{
    return looksLikeFormula(text) ? QString(u'\'' + text) : text;
}

QStringView unguardFormula(QStringView cell)
{
    return cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

} // namespace gamenight::bowling
