#include "dice/model/notation/description.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <algorithm>

// A description is a list of orders, each about the result of the one before. Orders read the same wherever they
// stand, so they can be translated one by one; whatever else an order needs is a number, a name, or orders in brackets.
namespace gamenight::dice {
namespace {

class Describer
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::Describer)

public:
    Describer(Notation notation, const QLocale &locale)
        : m_notation(notation)
        , m_locale(locale)
    {
    }

    [[nodiscard]] QString sentences(const Expression &expression) const
    {
        const QString text = listed(orders(expression.root));
        QStringList all = {text.left(1).toUpper() + text.mid(1) + u'.'};
        for (const Function &function : expression.functions) {
            //: %1 is the name of a function, %2 its parameters, %3 a list of orders.
            all << tr("To work out %1(%2): %3.")
                       .arg(function.name, listed(function.parameters), listed(orders(function.body)));
        }
        if (!expression.labels.isEmpty()) {
            all << tr("“%1” is only a label.").arg(listed(expression.labels));
        }
        return all.join(u' ');
    }

private:
    static QString listed(const QStringList &parts) { return parts.join(u", "); }
    [[nodiscard]] QString written(qint64 number) const { return m_locale.toString(number); }
    static bool isOne(const Node &node) { return node.op == Op::Number && node.number == 1; }

    [[nodiscard]] QString thing(const Node &node) const
    {
        if (node.op == Op::Number) {
            return written(node.number);
        }
        if (node.op == Op::Variable) {
            return node.name;
        }
        if (node.op == Op::NotPair) {
            return thing(node.operand(0));
        }
        if (node.op == Op::Call) {
            return u"%1(%2)"_s.arg(node.name, things(node));
        }
        if (node.op == Op::Union && node.certain) {
            return node.operands.empty() ? tr("nothing") : u"{%1}"_s.arg(things(node));
        }
        return u"(%1)"_s.arg(listed(orders(node)));
    }

    [[nodiscard]] QString things(const Node &node) const
    {
        QStringList parts;
        for (const Node &operand : node.operands) {
            parts << thing(operand);
        }
        return listed(parts);
    }

    [[nodiscard]] QStringList orders(const Node &node) const
    {
        const auto part = [&](std::size_t index) { return thing(node.operand(index)); };
        switch (node.op) {
        case Op::Number:
        case Op::Variable:
        case Op::Call:
            //: This and the next texts are orders, listed with commas: "Roll 2 dice with 6 sides, add them up, add 3."
            return {tr("take %1").arg(thing(node))};
        case Op::Die:
        case Op::TableDie:
            return dice(makeNumber(1, 0), node);
        case Op::Times:
            return times(node.operand(0), node.operand(1));
        case Op::RerollLowest:
            return orders(node.operand(0))
                   << lowestAgain(node) << options(*node.rule).mid(std::ssize(node.rule->reroll));
        case Op::Chance:
            return {tr("succeed with a chance of %1 in %2").arg(written(node.number), written(node.outOf))};
        case Op::Range:
            return {tr("take the numbers from %1 to %2").arg(part(0), part(1))};
        case Op::Union:
            return {node.certain ? tr("take %1").arg(thing(node)) : tr("put together %1").arg(things(node))};
        case Op::NotPair:
            return orders(node.operand(0));
        case Op::Pair:
            return {tr("make a pair of %1 and %2").arg(part(0), part(1))};
        case Op::Let:
            if (m_notation == Notation::Table) {
                const auto counted = [&](std::size_t side) { return faces(node.operand(1).operand(side).operand(0)); };
                return orders(node.operand(0)) << tr("count those that show %1").arg(counted(0))
                                               << tr("take one off for each that shows %1").arg(counted(1));
            }
            return orders(node.operand(0)) << tr("call that %1").arg(node.name) << orders(node.operand(1));
        case Op::Sum:
            return node.operand(0).size == 1 ? orders(node.operand(0)) : orders(node.operand(0)) << tr("add them up");
        case Op::Count:
            if (const Node &filter = node.operand(0); filter.op == Op::Filter) {
                //: %1 is, for instance, "8 or more".
                return orders(filter.operand(0)) << tr("count those that show %1").arg(faces(filter));
            }
            return orders(node.operand(0)) << tr("count them");
        default:
            return orders(node.operand(0)) << (leavesPart(node.op) ? selection(node) : nextOrder(node));
        }
    }

    [[nodiscard]] QString nextOrder(const Node &node) const
    {
        const QString other = node.operands.size() > 1 ? thing(node.operand(1)) : QString();
        switch (node.op) {
        case Op::Negate:
            return tr("change the sign");
        case Op::Add:
            return tr("add %1").arg(other);
        case Op::Subtract:
            return tr("subtract %1").arg(other);
        case Op::Multiply:
            return tr("multiply by %1").arg(other);
        case Op::Divide:
            return tr("divide by %1 and round down").arg(other);
        case Op::DivideUp:
            return tr("divide by %1 and round up").arg(other);
        case Op::DivideNearest:
            return tr("divide by %1 and round to the nearest").arg(other);
        case Op::Compare:
            //: %1 is, for instance, "15 or more".
            return tr("succeed if the total is %1").arg(faces(node));
        case Op::Sign:
            return tr("take its sign (-1, 0 or 1)");
        case Op::First:
            return tr("take the first of the pair");
        case Op::Second:
            return tr("take the second of the pair");
        case Op::Fold:
            return tr("start from %1, and for each number x replace the result y with %2")
                .arg(other, thing(node.operand(2)));
        case Op::Modulo:
            return tr("take the remainder after dividing by %1").arg(other);
        case Op::Not:
            return tr("take 1 if that gives nothing, or else nothing");
        case Op::Choose:
            return tr("choose one at random");
        case Op::Pick:
            return tr("pick %1 at random").arg(other);
        case Op::If:
            return tr("take %1 if that gives anything, or else %2").arg(other, thing(node.operand(2)));
        case Op::And:
            return tr("take %1 if that gives anything, or else nothing").arg(other);
        case Op::Foreach:
            return tr("replace each number %1 with %2").arg(node.name, other);
        case Op::Repeat:
            return (node.until ? tr("call that %1, start again until %2 gives anything")
                               : tr("call that %1, start again while %2 gives anything"))
                .arg(node.name, other);
        default:
            return (node.until ? tr("call that %1, keep it and roll more until %2 gives anything")
                               : tr("call that %1, keep it and roll more while %2 gives anything"))
                .arg(node.name, other);
        }
    }

    [[nodiscard]] QString selection(const Node &node) const
    {
        const bool hasArgument = node.operands.size() > 1 && node.op != Op::Filter;
        const QString other = hasArgument ? thing(node.operand(1)) : QString();
        const bool one = isOne(node.operands.back());
        switch (node.op) {
        case Op::KeepHighest:
            return one ? tr("keep the highest") : tr("keep the highest %1").arg(other);
        case Op::KeepLowest:
            return one ? tr("keep the lowest") : tr("keep the lowest %1").arg(other);
        case Op::DropHighest:
            return one ? tr("drop the highest") : tr("drop the highest %1").arg(other);
        case Op::DropLowest:
            return one ? tr("drop the lowest") : tr("drop the lowest %1").arg(other);
        case Op::Median:
            return tr("keep the middle one");
        case Op::Minimal:
            return tr("keep all that tie for lowest");
        case Op::Maximal:
            return tr("keep all that tie for highest");
        case Op::Different:
            return tr("keep one of each number");
        case Op::Filter:
            return tr("keep those that show %1").arg(faces(node));
        case Op::DropValues:
            return tr("drop any that show %1").arg(other);
        case Op::KeepValues:
            return tr("keep those that show %1").arg(other);
        default:
            return tr("take away one match for each of %1").arg(other);
        }
    }

    [[nodiscard]] QStringList times(const Node &count, const Node &roll) const
    {
        if (roll.op == Op::Die || roll.op == Op::TableDie) {
            return dice(count, roll);
        }
        if (roll.op == Op::Sum && roll.operand(0).op == Op::TableDie) {
            return dice(count, roll.operand(0)) << tr("add each extra die to the one that brought it");
        }
        if (isOne(count)) {
            return orders(roll);
        }
        return {tr("repeat %1 times %2").arg(thing(count), thing(roll))};
    }

    [[nodiscard]] QStringList dice(const Node &count, const Node &die) const
    {
        const QString many = thing(count);
        const bool one = isOne(count);
        if (die.op == Op::Die && die.number == 0) {
            const QString highest = thing(die.operand(0));
            return {one ? tr("roll a die numbered 0 to %1").arg(highest)
                        : tr("roll %1 dice numbered 0 to %2").arg(many, highest)};
        }
        QStringList all;
        if (die.rule && die.rule->fudge) {
            all << (one ? tr("roll a Fudge die (-1, 0 or +1)") : tr("roll %1 Fudge dice (-1, 0 or +1)").arg(many));
        } else {
            const QString sides = die.rule ? written(die.rule->sides) : thing(die.operand(0));
            if (sides == written(1)) {
                all << (one ? tr("roll a die with one side") : tr("roll %1 dice with one side").arg(many));
            } else {
                all << (one ? tr("roll a die with %1 sides").arg(sides)
                            : tr("roll %1 dice with %2 sides").arg(many, sides));
            }
        }
        return die.rule ? all << options(*die.rule) : all;
    }

    [[nodiscard]] QString lowestAgain(const Node &node) const
    {
        const Condition condition = node.rule->rerollLowest.value_or(Condition());
        if (condition.comparison == Comparison::AtLeast && condition.target <= node.rule->lowestFace()) {
            return tr("re-roll the lowest once");
        }
        return (node.size == 1 ? tr("re-roll it once if it shows %1") : tr("re-roll the lowest once if it shows %1"))
            .arg(faces(condition));
    }

    [[nodiscard]] QStringList options(const DieRule &rule) const
    {
        QStringList all;
        for (const Condition &condition : rule.reroll) {
            all << tr("re-roll any that shows %1 until it does not").arg(faces(condition));
        }
        for (const Condition &condition : rule.rerollOnce) {
            all << tr("re-roll once any that shows %1").arg(faces(condition));
        }
        for (const Condition &condition : rule.explode) {
            all << tr("roll an extra die whenever one shows %1").arg(faces(condition));
        }
        if (rule.minimum) {
            all << tr("count any die below %1 as %1").arg(written(*rule.minimum));
        }
        if (rule.maximum) {
            all << tr("count any die above %1 as %1").arg(written(*rule.maximum));
        }
        return all;
    }

    [[nodiscard]] QString faces(const Node &filter) const
    {
        const Node &target = filter.operand(1);
        return target.op == Op::Number && m_notation == Notation::Table
                   ? faces(Condition{filter.comparison, target.number})
                   : faces(filter.comparison, thing(target));
    }

    /// Some rollers read "<3" as 3 or less, so the last face that is meant is named.
    [[nodiscard]] QString faces(const Condition &condition) const
    {
        switch (condition.comparison) {
        case Comparison::Less:
            return faces(Comparison::AtMost, written(condition.target - 1));
        case Comparison::Greater:
            return faces(Comparison::AtLeast, written(condition.target + 1));
        default:
            return faces(condition.comparison, written(condition.target));
        }
    }

    static QString faces(Comparison comparison, const QString &target)
    {
        switch (comparison) {
        case Comparison::Less:
            return tr("less than %1").arg(target);
        case Comparison::AtMost:
            return tr("%1 or less").arg(target);
        case Comparison::NotEqual:
            return tr("anything but %1").arg(target);
        case Comparison::AtLeast:
            return tr("%1 or more").arg(target);
        case Comparison::Greater:
            return tr("more than %1").arg(target);
        default:
            return target;
        }
    }

    Notation m_notation;
    QLocale m_locale;
};

bool hasConditions(const Node &node)
{
    const bool ruled =
        node.rule && !(node.rule->reroll.empty() && node.rule->rerollOnce.empty() && node.rule->explode.empty());
    return ruled || node.op == Op::RerollLowest || node.op == Op::Filter || node.op == Op::Compare ||
           std::ranges::any_of(node.operands, hasConditions);
}

} // namespace

QString describe(const Expression &expression, const QLocale &locale)
{
    return Describer(expression.notation, locale).sentences(expression);
}

bool needsWords(const Expression &expression)
{
    return expression.notation == Notation::Table && (!expression.labels.isEmpty() || hasConditions(expression.root));
}

} // namespace gamenight::dice
