#include "dice/model/notation/examples.h"

#include "common/model/strings.h"

#include <QCoreApplication>

namespace gamenight::dice {
namespace {

struct Examples
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::Examples)
};

} // namespace

std::vector<NamedRoll> examples(Notation notation)
{
    if (notation == Notation::Table) {
        return {
            {Examples::tr("Ability score"), u"4d6kh3"_s, notation},
            {Examples::tr("Six rolls at once"), u"6x1d4"_s, notation},
            {Examples::tr("Attack with advantage"), u"1d20+5 adv"_s, notation},
            {Examples::tr("Beat a difficulty"), u"1d20+5>=15"_s, notation},
            {Examples::tr("Re-roll ones and twos once"), u"2d6ro<=2"_s, notation},
            {Examples::tr("Half damage"), u"8d6/2"_s, notation},
            {Examples::tr("Exploding dice"), u"3d6!"_s, notation},
            {Examples::tr("Count successes"), u"5d10>=8"_s, notation},
            {Examples::tr("Fudge dice"), u"4dF"_s, notation},
        };
    }
    return {
        {Examples::tr("Ability score"), u"sum largest 3 4d6"_s, notation},
        {Examples::tr("Attack with advantage"), u"max 2d20 + 5"_s, notation},
        {Examples::tr("Count successes"), u"count 7 < 5d10"_s, notation},
        {Examples::tr("Middle of three"), u"median 3d20"_s, notation},
        {Examples::tr("Exploding dice"), u"sum 3 # accumulate x := d6 while x = 6"_s, notation},
        {Examples::tr("Highest minus lowest"), u"x := 3d6; max x - min x"_s, notation},
        {Examples::tr("No doubles"), u"repeat x := 2d6 until 2 = count different x"_s, notation},
        {Examples::tr("Aces in five cards"), u"count 1 = (4 # (1..13) pick 5)"_s, notation},
        {Examples::tr("Highest and lowest"), u"x := 3d6; [max x, min x]"_s, notation},
        {Examples::tr("A function"), u"call best(8) + call best(6) function best(n) = max 2d n"_s, notation},
    };
}

} // namespace gamenight::dice
