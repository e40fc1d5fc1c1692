#include "slalom/model/course_id.h"

#include "common/model/error.h"
#include "common/model/strings.h"
#include "slalom/model/tour.h"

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
                         QLatin1StringView(info().letter) + u'-' + toBase32(seed, seedLength);
    return text + checkCharacters(text);
}

CourseId CourseId::fromCode(const QString &text)
{
    static const QRegularExpression separators(u"[\\s\\p{Z}\\p{Pd}]+"_s);
    static const QRegularExpression shape(u"^([GBRK]) ?([0-9]{1,2}) ?([A-Z]?) ([0-9A-HJKMNP-TV-Z ]{6,30})$"_s);
    static const QRegularExpression dashless(u"^([GBRK][0-9][A-Z]?)(\\w{6})$"_s);
    QString tidy = text.toUpper().replace(separators, u" "_s).trimmed();
    tidy.replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1').replace(dashless, u"\\1 \\2"_s);
    const QRegularExpressionMatch match = shape.match(tidy);
    const auto modes = allModes();
    const auto named = std::ranges::find_if(modes, [&match](const ModeInfo &candidate) {
        return match.captured(3) == QLatin1StringView(candidate.letter);
    });
    if (!match.hasMatch() || named == modes.end()) {
        throw Error(tr("This is not a course code. A code looks like %1.").arg(CourseId{Level::Red, 250000}.code()));
    }

    CourseId id;
    id.level = static_cast<Level>(levelLetters.indexOf(match.captured(1)));
    id.rules = match.captured(2).toInt();
    id.mode = named->mode;
    const QString tail = match.captured(4).remove(u' ');
    for (const QChar digit : tail.left(tail.size() - checkLength)) {
        id.seed = id.seed * codeBase + static_cast<quint64>(codeAlphabet.indexOf(digit));
    }
    if (id.code().section(u'-', 1) != tail) {
        throw Error(tr("This course code has a wrong or missing character. Check it against the one you were given."));
    }
    id.check();
    return id;
}

CourseId CourseId::ofDay(QDate day, Level level)
{
    const int digits = day.year() * 10000 + day.month() * 100 + day.day();
    return {level, static_cast<quint64>(digits), Mode::Day};
}

CourseId CourseId::ofStage(int stage)
{
    return {tourStage(stage).level, static_cast<quint64>(stage), Mode::Tour};
}

QDate CourseId::day() const
{
    return info().seed == SeedKind::Date ? QDate::fromString(QString::number(seed), u"yyyyMMdd") : QDate();
}

std::optional<int> CourseId::stage() const
{
    return info().seed == SeedKind::Stage && seed < tourLength ? std::optional(static_cast<int>(seed)) : std::nullopt;
}

void CourseId::check() const
{
    if (rules < 1 || rules > currentRules) {
        throw Error(tr("This course uses version %1 of the slalom rules, and this Game Night knows up to version %2.")
                        .arg(rules)
                        .arg(currentRules));
    }
    const bool isStage = stage() && tourStage(*stage()).level == level;
    if (rules < info().firstRules || !(info().seed == SeedKind::Chance || day().isValid() || isStage)) {
        throw Error(tr("This Game Night has no course %1.").arg(code()));
    }
}

} // namespace gamenight::slalom
