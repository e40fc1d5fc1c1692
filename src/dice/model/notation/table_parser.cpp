#include "dice/model/dice_limits.h"
#include "dice/model/functions.h"
#include "dice/model/notation/dice_term.h"
#include "dice/model/notation/fractions.h"
#include "dice/model/notation/parser.h"
#include "dice/model/notation/pasted.h"

namespace gamenight::dice {
namespace {

class TableParser
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::TableParser)

public:
    explicit TableParser(const QString &text)
        : m_pasted(readPasted(text))
        , m_scanner(m_pasted.dice, Notation::Table)
    {
    }

    Expression parseAll()
    {
        Expression expression;
        expression.root = repeatedRoll();
        if (!m_scanner.atEnd()) {
            m_scanner.fail(m_diceEnd == m_scanner.position() ? tr("an option such as kh, dl, r or !, or one of + - * /")
                                                             : tr("one of + - * /"));
        }
        if (m_pasted.edge != Edge::None) {
            throw DiceError(m_pasted.edgePosition, tr("Advantage and disadvantage need one d20, as in “1d20+5 adv”."));
        }
        Scanner::checkHeight(expression.root);
        expression.slotCount = m_slotCount;
        expression.labels = m_pasted.labels;
        return expression;
    }

private:
    /// "6x4d6kh3" is six separate rolls.
    Node repeatedRoll()
    {
        const int position = m_scanner.position();
        if (m_scanner.atDigit()) {
            Node times = makeNumber(m_scanner.number({}), position);
            if (m_scanner.accept(u"x")) {
                if (Node roll = test(); !roll.certain) {
                    return makeNode(Op::Times, position, std::move(times), std::move(roll));
                }
            }
        }
        m_scanner.returnTo(position);
        return test();
    }

    Node test()
    {
        Node left = sum();
        const int position = m_scanner.position();
        const auto comparison = m_scanner.accept(u"!=") ? Comparison::NotEqual : m_scanner.comparison();
        if (!comparison) {
            return left;
        }
        Node right = sum();
        Node node = makeNode(Op::Compare, position, std::move(left), std::move(right));
        node.comparison = *comparison;
        return node;
    }

    Node sum()
    {
        m_sumStart = m_scanner.position();
        Node left = product();
        for (;;) {
            const int position = m_scanner.position();
            const auto op = m_scanner.acceptOneOf({{u"+", Op::Add}, {u"-", Op::Subtract}});
            if (!op) {
                return left;
            }
            Node right = product();
            left = makeNode(*op, position, std::move(left), std::move(right));
            Scanner::checkHeight(left);
        }
    }

    Node product()
    {
        Node left = factor();
        for (;;) {
            const int position = m_scanner.position();
            // Books multiply with " x ". Some rollers explode with an x that touches the dice.
            const auto op =
                m_scanner.followsSpace() && m_scanner.accept(u"x")
                    ? Op::Multiply
                    : m_scanner.acceptOneOf(
                          {{u"*", Op::Multiply}, {u"//", Op::Divide}, {u"/", Op::Divide}, {u"%", Op::Modulo}});
            if (!op) {
                return left;
            }
            if (const auto decimal = *op == Op::Modulo ? std::nullopt : m_scanner.decimal()) {
                const bool divides = *op == Op::Divide;
                Node top = makeNode(Op::Multiply, position, std::move(left),
                                    makeNumber(divides ? decimal->outOf : decimal->number, position));
                left = makeNode(Op::Divide, position, std::move(top),
                                makeNumber(divides ? decimal->number : decimal->outOf, position));
            } else {
                Node right = factor();
                left = makeNode(*op, position, std::move(left), std::move(right));
            }
            Scanner::checkHeight(left);
        }
    }

    Node factor()
    {
        const auto nesting = m_scanner.nest();
        const int position = m_scanner.position();
        const bool hasOtherTerms = position != m_sumStart;
        if (m_scanner.accept(u"-")) {
            Node operand = factor();
            return operand.op == Op::Number ? makeNumber(-operand.number, position)
                                            : makeNode(Op::Negate, position, std::move(operand));
        }
        if (m_scanner.accept(u"+")) {
            return factor();
        }
        if (const auto division = m_scanner.acceptOneOf(
                {{u"floor(", Op::Divide}, {u"ceil(", Op::DivideUp}, {u"round(", Op::DivideNearest}})) {
            return roundedOnce(bracketed(), *division, position);
        }
        if (const auto best = m_scanner.acceptOneOf({{u"max(", Op::KeepHighest}, {u"min(", Op::KeepLowest}})) {
            Node totals = list(test(), u")", position);
            if (totals.operands.size() == 1) {
                throw DiceError(position, tr("This needs two rolls or more, as in “max(1d4, 1d6)”."));
            }
            return makeNode(Op::Sum, position, makeNode(*best, position, std::move(totals), makeNumber(1, position)));
        }
        if (m_scanner.accept(u"{")) {
            return group(test(), u"}", position);
        }
        if (m_scanner.sees(u"d")) {
            return dice(makeNumber(1, position), position, hasOtherTerms);
        }
        Node first;
        if (m_scanner.accept(u"(")) {
            first = test();
            if (m_scanner.sees(u",")) {
                return group(std::move(first), u")", position);
            }
            m_scanner.expect(u")");
            // "(2d6) d4" lacks a sign, as "2d6 d4" does.
            if (m_scanner.followsSpace()) {
                return first;
            }
        } else {
            first = makeNumber(m_scanner.number(tr("a number, dice such as 2d6, or “(”")), position);
            if (m_scanner.followsSpace() && m_scanner.accept(u"(")) {
                return diceAfterAverage(first);
            }
        }
        return m_scanner.sees(u"d") ? dice(folded(first), position, hasOtherTerms) : first;
    }

    Node bracketed()
    {
        Node inner = test();
        m_scanner.expect(u")");
        return inner;
    }

    Node diceAfterAverage(const Node &average)
    {
        Node inner = bracketed();
        if (bookAverage(inner) != average.number) {
            throw DiceError(average.position,
                            tr("%1 is not the average of the dice in brackets. Leave it out, or put a sign after it.")
                                .arg(average.number));
        }
        return inner;
    }

    Node list(Node first, QStringView closing, int position)
    {
        Node totals = makeNode(Op::Union, position, std::move(first));
        while (m_scanner.accept(u",") && !m_scanner.sees(closing)) {
            totals.operands.push_back(test());
        }
        m_scanner.expect(closing);
        totals.update();
        return totals;
    }

    /// "{1d8, 1d6}kh1" chooses among totals, and "{4d6}kh3" among dice.
    Node group(Node first, QStringView closing, int position)
    {
        Node pool = list(std::move(first), closing, position);
        if (pool.operands.size() == 1) {
            Node only = std::move(pool.operands.front());
            if (only.op != Op::Sum || only.operand(0).op != Op::Times) {
                return only;
            }
            pool = std::move(only.operands.front());
        }
        return makeNode(Op::Sum, position, DiceTerm::readSelections(m_scanner, std::move(pool)));
    }

    Node dice(Node count, int position, bool hasOtherTerms)
    {
        if (count.op == Op::Number) {
            asDiceCount(count.number, count);
        }
        m_scanner.expect(u"d");
        DiceTerm term(m_scanner, position, std::move(count), sides());
        term.readOptions(hasOtherTerms);
        if (m_pasted.edge != Edge::None && term.takeEdge(m_pasted.edge)) {
            m_pasted.edge = Edge::None;
        }
        m_diceEnd = m_scanner.position();
        return term.node(m_slotCount);
    }

    DieRule sides()
    {
        constexpr int percentileSides = 100;
        constexpr int fudgeSides = 3;
        const int position = m_scanner.position();
        DieRule rule;
        if (m_scanner.accept(u"%")) {
            rule.sides = percentileSides;
        } else if (m_scanner.accept(u"f.2") || m_scanner.accept(u"f")) {
            rule.sides = fudgeSides;
            rule.fudge = true;
        } else if (m_scanner.accept(u"(")) {
            const Node written = folded(bracketed());
            if (written.op != Op::Number) {
                throw DiceError(position, tr("The number of sides cannot be rolled."));
            }
            rule.sides = sidesBetween(1, written.number, position);
        } else {
            rule.sides = sidesBetween(1, m_scanner.number(tr("a number of sides, “%” or “F”")), position);
        }
        return rule;
    }

    /// Its edge is cleared once a d20 has taken it.
    Pasted m_pasted;
    Scanner m_scanner;
    std::size_t m_slotCount = 0;
    int m_sumStart = 0;
    int m_diceEnd = DiceError::nowhere;
};

} // namespace

Expression parseTable(const QString &text)
{
    return TableParser(text).parseAll();
}

} // namespace gamenight::dice
