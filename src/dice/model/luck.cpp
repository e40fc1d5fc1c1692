#include "dice/model/luck.h"

#include "common/model/strings.h"
#include "dice/model/chances.h"
#include "dice/model/notation/parser.h"
#include "dice/model/wording.h"

#include <QCoreApplication>

namespace gamenight::dice {

Luck abilityScoresLuck(int total)
{
    static const Chances chances = chancesOf(parseTroll(u"sum 6 # sum largest 3 4d6"_s));
    return chances.luckOf(total);
}

QString describeLuck(const Luck &luck)
{
    // A result is called lucky or unlucky once it beats, or is beaten by, this share of all rolls.
    constexpr double notable = 0.6;
    constexpr double remarkable = 0.9;
    if (luck.same >= 1) {
        return QCoreApplication::translate("gamenight::dice::Luck",
                                           "No luck involved: it is the only possible result.");
    }
    if (luck.lower >= remarkable) {
        return QCoreApplication::translate("gamenight::dice::Luck", "Very lucky: higher than %1 of rolls.")
            .arg(percentText(luck.lower, 0));
    }
    if (luck.lower >= notable) {
        return QCoreApplication::translate("gamenight::dice::Luck", "Lucky: higher than %1 of rolls.")
            .arg(percentText(luck.lower, 0));
    }
    if (luck.higher >= remarkable) {
        return QCoreApplication::translate("gamenight::dice::Luck", "Very unlucky: lower than %1 of rolls.")
            .arg(percentText(luck.higher, 0));
    }
    if (luck.higher >= notable) {
        return QCoreApplication::translate("gamenight::dice::Luck", "Unlucky: lower than %1 of rolls.")
            .arg(percentText(luck.higher, 0));
    }
    return QCoreApplication::translate("gamenight::dice::Luck", "About average: %1 of rolls are lower, %2 higher.")
        .arg(percentText(luck.lower, 0), percentText(luck.higher, 0));
}

} // namespace gamenight::dice
