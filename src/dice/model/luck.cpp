#include "dice/model/luck.h"

#include "common/model/strings.h"
#include "dice/model/chances.h"
#include "dice/model/notation/parser.h"
#include "dice/model/wording.h"

#include <QCoreApplication>

namespace gamenight::dice {

namespace {

struct LuckText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::LuckText)
};

} // namespace

Luck abilityScoresLuck(int total)
{
    static const Chances chances = chancesOf(parseTroll(u"sum 6 # sum largest 3 4d6"_s));
    return chances.luckOf(total);
}

QString describeLuck(const Luck &luck, const QLocale &locale)
{
    // A result is called lucky or unlucky once it beats, or is beaten by, this share of all rolls.
    constexpr double notable = 0.6;
    constexpr double remarkable = 0.9;
    if (luck.same >= 1) {
        return LuckText::tr("No luck involved: it is the only possible result.");
    }
    // Rounded down from here on, since "higher than >99.9999%" would not read.
    constexpr double mostWritten = 0.999999;
    const QString lower = percentText(std::min(luck.lower, mostWritten), locale, 0);
    const QString higher = percentText(std::min(luck.higher, mostWritten), locale, 0);
    if (luck.lower >= notable) {
        return (luck.lower >= remarkable ? LuckText::tr("Very lucky: higher than %1 of rolls.")
                                         : LuckText::tr("Lucky: higher than %1 of rolls."))
            .arg(lower);
    }
    if (luck.higher >= notable) {
        return (luck.higher >= remarkable ? LuckText::tr("Very unlucky: lower than %1 of rolls.")
                                          : LuckText::tr("Unlucky: lower than %1 of rolls."))
            .arg(higher);
    }
    return LuckText::tr("About average: %1 of rolls are lower, %2 higher.").arg(lower, higher);
}

} // namespace gamenight::dice
