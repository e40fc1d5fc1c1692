#include "dice/model/notation/parser.h"

#include "common/model/strings.h"
#include "dice/model/dice_error.h"

#include <QRegularExpression>

namespace gamenight::dice {
namespace {

bool parses(const QString &text, Notation notation)
{
    try {
        static_cast<void>(parse(text, notation));
        return true;
    } catch (const DiceError &) {
        return false;
    }
}

} // namespace

Expression parse(const QString &text, Notation notation)
{
    return notation == Notation::Troll ? parseTroll(text) : parseTable(text);
}

bool belongsToOtherNotation(const QString &text, Notation notation)
{
    // Troll reads nearly any product of numbers and dice, "d0" among them, so only its own words and signs count.
    // "4d6 drop 1" is Troll too, but not what its writer meant.
    static const QRegularExpression trollOnly(
        uR"(sum|count|largest|least|min|max|median|choose|different|pick|sgn|call|then|foreach|:=|[z#{?@U&~]|\.\.)"_s);
    if (notation == Notation::Troll) {
        return !parses(text, Notation::Troll) && parses(text, Notation::Table);
    }
    return !parses(text, Notation::Table) && parses(text, Notation::Troll) && text.contains(trollOnly);
}

} // namespace gamenight::dice
