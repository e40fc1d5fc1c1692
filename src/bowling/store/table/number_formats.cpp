#include "bowling/store/table/number_formats.h"

#include "common/model/strings.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace gamenight::bowling {

void NumberFormats::define(int id, QStringView code)
{
    // Quoted words, colours, locales and escaped signs are no part of the pattern.
    static const QRegularExpression literal(uR"("[^"]*"|\[[^\]]*\]|[\\_*].|general|standard)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr int longest = 255;
    constexpr int highestId = 0xFFFF;
    const QString pattern = code.left(longest).toString().remove(literal).toLower();
    const bool isDate = pattern.contains(u'y') || pattern.contains(u'd') || pattern.contains("mmm"_L1);
    const bool isTime = pattern.contains(u'h') || pattern.contains(u's');
    if (id >= 0 && id <= highestId) {
        m_defined.insert(id, isDate ? Kind::Date : isTime ? Kind::Time : Kind::Plain);
    }
}

void NumberFormats::addStyle(int formatId)
{
    // The formats that Excel knows by their number alone; those from 27 on are East Asian.
    const auto within = [formatId](int first, int last) { return formatId >= first && formatId <= last; };
    const bool isTime = within(18, 21) || within(32, 33) || within(45, 47);
    const bool isDate = within(14, 22) || within(27, 36) || within(50, 58);
    m_styles.push_back(m_defined.value(formatId, isTime ? Kind::Time : isDate ? Kind::Date : Kind::Plain));
}

NumberFormats::Kind NumberFormats::kindOf(int style) const
{
    return style >= 0 && style < std::ssize(m_styles) ? m_styles[static_cast<size_t>(style)] : Kind::Plain;
}

CellTable::Cell NumberFormats::keep(TableBuilder &builder, double value, int style) const
{
    // No game was bowled in the calendar's first year: such a number is a score in a column that is styled as dates.
    constexpr double firstDay = 367;
    constexpr double lastDay = 2'000'000;
    constexpr double millisecondsInDay = 86'400'000;
    const Kind kind = kindOf(style);
    if (kind != Kind::Plain && value >= firstDay && value < lastDay) {
        const QDate date = QDate(1899, 12, 30).addDays(static_cast<qint64>(value) + m_epochShift);
        return builder.keep(date.toString(Qt::ISODate), CellType::Date);
    }
    if (kind != Kind::Plain && value > 0 && value < 1) {
        const QTime time = QTime(0, 0).addMSecs(static_cast<int>(std::lround(value * millisecondsInDay)));
        return builder.keep(time.toString(u"HH:mm"), CellType::Text);
    }
    return builder.keep(numberText(value), CellType::Number);
}

QString numberText(double value)
{
    constexpr int digits = 12;
    return QString::number(value, 'g', digits);
}

} // namespace gamenight::bowling
