#include "slalom/model/course_id.h"

#include "common/model/error.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::slalom {
namespace {

// Crockford's base 32, which has no letters that look like digits.
constexpr auto codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"_L1;
constexpr auto levelLetters = "GBRK"_L1;
constexpr quint64 codeBase = 32;
constexpr int seedLength = 4;
constexpr int checkLength = 2;

QString toBase32(quint64 value, int length)
{
    QString text;
    for (; value > 0 || text.size() < length; value /= codeBase) {
        text.prepend(codeAlphabet.at(static_cast<qsizetype>(value % codeBase)));
    }
    return text;
}

/// A sum modulo a prime, which any one wrong character or swap of neighbours changes.
QString checkCharacters(const QString &text)
{
    constexpr quint64 prime = 1021;
    quint64 sum = 0;
    for (const QChar character : text) {
        sum = (sum * codeBase + character.unicode()) % prime;
    }
    return toBase32(sum, checkLength);
}

} // namespace

QString CourseId::code() const
{
    const QString text = levelLetters.at(static_cast<int>(level)) + QString::number(rules) +
                         (mode == Mode::Endless ? "E-"_L1 : "-"_L1) + toBase32(seed, seedLength);
    return text + checkCharacters(text);
}

CourseId CourseId::fromCode(const QString &text)
{
    static const QRegularExpression separators(u"[\\s\\p{Z}\\p{Pd}]+"_s);
    static const QRegularExpression shape(u"^([GBRK]) ?([0-9]{1,2}) ?(E?) ([0-9A-HJKMNP-TV-Z ]{6,30})$"_s);
    static const QRegularExpression dashless(u"^([GBRK][0-9]E?)(\\w{6})$"_s);
    QString tidy = text.toUpper().replace(separators, u" "_s).trimmed();
    tidy.replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1').replace(dashless, u"\\1 \\2"_s);
    const QRegularExpressionMatch match = shape.match(tidy);
    if (!match.hasMatch()) {
        throw Error(tr("This is not a course code. A code looks like %1.").arg(CourseId{Level::Red, 250000}.code()));
    }

    CourseId id;
    id.level = static_cast<Level>(levelLetters.indexOf(match.captured(1)));
    id.rules = match.captured(2).toInt();
    id.mode = match.captured(3).isEmpty() ? Mode::Classic : Mode::Endless;
    const QString tail = match.captured(4).remove(u' ');
    for (const QChar digit : tail.left(tail.size() - checkLength)) {
        id.seed = id.seed * codeBase + static_cast<quint64>(codeAlphabet.indexOf(digit));
    }
    if (id.code().section(u'-', 1) != tail) {
        throw Error(tr("This course code has a wrong or missing character. Check it against the one you were given."));
    }
    checkRules(id.rules);
    return id;
}

quint64 CourseId::seedOfDay(QDate day)
{
    const int digits = day.year() * 10000 + day.month() * 100 + day.day();
    return static_cast<quint64>(digits);
}

void CourseId::checkRules(int rules)
{
    if (rules < 1 || rules > currentRules) {
        throw Error(tr("This course uses version %1 of the slalom rules, and this Game Night knows up to version %2.")
                        .arg(rules)
                        .arg(currentRules));
    }
}

} // namespace gamenight::slalom
