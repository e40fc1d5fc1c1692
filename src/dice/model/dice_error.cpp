#include "dice/model/dice_error.h"

#include "common/model/strings.h"
#include "dice/model/dice_limits.h"

namespace gamenight::dice {

DiceError::DiceError(int position, const QString &reason)
    : Error(position == nowhere ? reason : tr("Column %1: %2").arg(QString::number(position + 1), reason))
    , m_position(position)
    , m_reason(reason)
{
}

QString DiceError::pointingAt(const QString &text) const
{
    if (m_position == nowhere) {
        return message();
    }
    const QString before = text.left(m_position);
    const qsizetype column = m_position - (before.lastIndexOf(u'\n') + 1);
    const QString heading =
        text.contains(u'\n') ? tr("Line %1, column %2: %3")
                                   .arg(QString::number(before.count(u'\n') + 1), QString::number(column + 1), m_reason)
                             : message();

    constexpr qsizetype context = 36;
    const qsizetype lead = std::min(column, context);
    QString excerpt = text.mid(m_position - lead, lead + context).section(u'\n', 0, 0);
    for (QChar &character : excerpt) {
        if (character.category() == QChar::Other_Control) {
            character = u' ';
        }
    }
    return u"%1\n  %2\n  %3^"_s.arg(heading, excerpt, QString(lead, u' '));
}

DiceError DiceError::overflow(int position)
{
    return {position, tr("Overflow: numbers cannot go beyond %L1, either side of zero.").arg(limits::magnitude)};
}

DiceError DiceError::tooManyDice(int position)
{
    return {position, tr("Too many dice: the limit is %L1.").arg(limits::dice)};
}

DiceError DiceError::neverEnds(int position)
{
    return {position, tr("This roll can never end: every result asks for another.")};
}

DiceError DiceError::tooManyCalls(int depth)
{
    return {nowhere, tr("These functions call one another too deeply: the limit is %1 calls.").arg(depth)};
}

DiceError DiceError::notSingle(int position)
{
    return {position, tr("A single number is needed here, not a pool. Use “sum” to add dice up, as in “sum 3d6+2”.")};
}

DiceError DiceError::emptyPool(int position)
{
    return {position, tr("This needs at least one number, but the pool can be empty.")};
}

} // namespace gamenight::dice
