#include "dice/model/wording.h"

#include "common/model/strings.h"
#include "dice/model/pairs.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace gamenight::dice {
namespace {

struct Wording
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::Wording)
};

} // namespace

QString percentText(double share, const QLocale &locale, int decimals)
{
    constexpr int mostDecimals = 4;
    constexpr double whole = 100;
    const auto written = [&](double percent, int places) {
        //: A percentage, such as 12.5%
        return Wording::tr("%1%").arg(locale.toString(percent, 'f', places));
    };
    if (share <= 0 || share >= 1) {
        return written(share <= 0 ? 0 : whole, 0);
    }
    const double margin = whole * std::min(share, 1 - share);
    for (int places = decimals; places <= mostDecimals; ++places) {
        if (margin >= std::pow(10, -places)) {
            return written(whole * share, places);
        }
    }
    const double smallest = std::pow(10, -mostDecimals);
    return share < 1 - share ? u"<"_s + written(smallest, mostDecimals)
                             : u">"_s + written(whole - smallest, mostDecimals);
}

QString resultText(const Pool &result, const QLocale &locale, qsizetype most)
{
    if (isPair(result)) {
        const auto [first, second] = halvesOf(result);
        return u"[%1, %2]"_s.arg(resultText(first, QLocale::c(), most), resultText(second, QLocale::c(), most));
    }
    if (result.size() == 1) {
        return locale.toString(result.front());
    }
    QStringList numbers;
    for (const qint64 value : result) {
        if (numbers.size() == most) {
            numbers << u"…"_s;
            break;
        }
        numbers << QString::number(value);
    }
    return u"{%1}"_s.arg(numbers.join(u", "));
}

QString verdictText(const Pool &result)
{
    return result == Pool{1} ? Wording::tr("Success") : Wording::tr("Failure");
}

QString momentsText(double mean, double standardDeviation, const QLocale &locale)
{
    //: The spread is the standard deviation.
    return Wording::tr("Mean %1, spread %2")
        .arg(locale.toString(mean, 'f', 2), locale.toString(standardDeviation, 'f', 2));
}

QString endlessNote()
{
    return Wording::tr("This roll has no end: less than one roll in a billion is left out.");
}

QString dieText(const RolledDie &die)
{
    QStringList notes;
    if (die.face != die.value) {
        //: Of a die whose face was raised or lowered to a limit.
        notes << Wording::tr("rolled %1").arg(die.face);
    }
    if (die.exploded) {
        //: Of a die that brought one more die.
        notes << Wording::tr("exploded");
    }
    if (die.success) {
        //: Of a die that reached the target.
        notes << Wording::tr("success");
    }
    if (die.fate != RolledDie::Fate::Kept) {
        //: Of a die.
        notes << (die.fate == RolledDie::Fate::Dropped ? Wording::tr("dropped") : Wording::tr("re-rolled"));
    }
    const QString value = QString::number(die.value);
    return notes.isEmpty() ? value : u"%1 (%2)"_s.arg(value, notes.join(u", "));
}

} // namespace gamenight::dice
