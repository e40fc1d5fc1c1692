#include "dice/model/dice_limits.h"
#include "dice/model/functions.h"
#include "dice/model/notation/parser.h"
#include "dice/model/notation/scanner.h"

namespace gamenight::dice {
namespace {

/// Dice and all that is written after them. The order of writing only matters among the selections.
struct DiceTerm
{
    int position = 0;
    qint64 count = 1;
    DieRule rule;
    /// An explosion adds to its die, rather than to the pool.
    bool compounds = false;
    std::vector<std::pair<Op, qint64>> selections;
    std::optional<Condition> success;
};

Node nodeOfTerm(const DiceTerm &term)
{
    const int position = term.position;
    Node die = makeNode(Op::TableDie, position);
    die.rule = std::make_shared<const DieRule>(term.rule);
    die.update();
    if (term.compounds) {
        die = makeNode(Op::Sum, position, std::move(die));
    }
    Node pool = makeNode(Op::Times, position, makeNumber(term.count, position), std::move(die));
    for (const auto &[op, amount] : term.selections) {
        pool = makeNode(op, position, std::move(pool), makeNumber(amount, position));
        Scanner::checkHeight(pool);
    }
    if (!term.success) {
        return makeNode(Op::Sum, position, std::move(pool));
    }
    Node successes = makeNode(Op::Filter, position, std::move(pool), makeNumber(term.success->target, position));
    successes.comparison = term.success->comparison;
    return makeNode(Op::Count, position, std::move(successes));
}

class TableParser
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::TableParser)

public:
    explicit TableParser(const QString &text)
        : m_scanner(text, Notation::Table)
    {
    }

    Node parseAll()
    {
        Node root = sum();
        const int position = m_scanner.position();
        if (m_scanner.comparison()) {
            throw DiceError(position, tr("A comparison must come straight after the dice, once, as in “5d10>=8”."));
        }
        if (!m_scanner.atEnd()) {
            m_scanner.fail(m_diceEnd == position ? tr("an option such as kh, dl, r or !, or one of + - * /")
                                                 : tr("one of + - * /"));
        }
        return root;
    }

private:
    using Sign = std::pair<QStringView, Op>;

    std::optional<Op> acceptOneOf(std::initializer_list<Sign> signs)
    {
        for (const auto &[sign, op] : signs) {
            if (m_scanner.accept(sign)) {
                return op;
            }
        }
        return std::nullopt;
    }

    Node leftToRight(std::initializer_list<Sign> signs, Node (TableParser::*operand)())
    {
        Node left = (this->*operand)();
        for (;;) {
            const int position = m_scanner.position();
            const auto op = acceptOneOf(signs);
            if (!op) {
                return left;
            }
            Node right = (this->*operand)();
            left = makeNode(*op, position, std::move(left), std::move(right));
            Scanner::checkHeight(left);
        }
    }

    Node sum() { return leftToRight({{u"+", Op::Add}, {u"-", Op::Subtract}}, &TableParser::product); }
    Node product() { return leftToRight({{u"*", Op::Multiply}, {u"/", Op::Divide}}, &TableParser::factor); }

    Node factor()
    {
        const auto nesting = m_scanner.nest();
        const int position = m_scanner.position();
        if (m_scanner.accept(u"-")) {
            Node operand = factor();
            return operand.op == Op::Number ? makeNumber(-operand.number, position)
                                            : makeNode(Op::Negate, position, std::move(operand));
        }
        if (m_scanner.accept(u"+")) {
            return factor();
        }
        if (m_scanner.accept(u"(")) {
            Node inner = sum();
            m_scanner.expect(u")");
            return inner;
        }
        if (m_scanner.accept(u"d")) {
            return dice(1, position);
        }
        const qint64 number = m_scanner.number(tr("a number, dice such as 2d6, or “(”"));
        return m_scanner.accept(u"d") ? dice(number, position) : makeNumber(number, position);
    }

    Node dice(qint64 count, int position)
    {
        if (count > limits::dice) {
            throw DiceError::tooManyDice(position);
        }
        DiceTerm term;
        term.position = position;
        term.count = count;
        readSides(term.rule);
        while (readReroll(term.rule) || readExplosion(term) || readClamp(term.rule) || readSelection(term) ||
               readSuccess(term)) {
        }
        if (!term.rule.canEnd()) {
            throw DiceError::neverEnds(position);
        }
        m_diceEnd = m_scanner.position();
        return nodeOfTerm(term);
    }

    void readSides(DieRule &rule)
    {
        constexpr int percentileSides = 100;
        constexpr int fudgeSides = 3;
        const int position = m_scanner.position();
        if (m_scanner.accept(u"%")) {
            rule.sides = percentileSides;
        } else if (m_scanner.accept(u"f")) {
            rule.sides = fudgeSides;
            rule.fudge = true;
        } else {
            rule.sides = sidesBetween(1, m_scanner.number(tr("a number of sides, “%” or “F”")), position);
        }
    }

    qint64 face()
    {
        const qint64 sign = m_scanner.accept(u"-") ? -1 : 1;
        return sign * m_scanner.number(tr("a number"));
    }

    std::optional<Condition> comparison()
    {
        const auto sign = m_scanner.comparison();
        return sign ? std::optional(Condition{*sign, face()}) : std::nullopt;
    }

    Condition faces()
    {
        const auto compared = comparison();
        return compared ? *compared : Condition{Comparison::Equal, face()};
    }

    bool readReroll(DieRule &rule)
    {
        if (m_scanner.accept(u"ro")) {
            rule.rerollOnce.push_back(faces());
        } else if (m_scanner.accept(u"rr") || m_scanner.accept(u"r")) {
            rule.reroll.push_back(faces());
        } else {
            return false;
        }
        return true;
    }

    bool readExplosion(DiceTerm &term)
    {
        if (!m_scanner.accept(u"!")) {
            return false;
        }
        term.compounds = m_scanner.accept(u"!") || term.compounds;
        const Condition highest{Comparison::Equal, term.rule.highestFace()};
        term.rule.explode.push_back(m_scanner.atDigit() ? faces() : comparison().value_or(highest));
        return true;
    }

    bool readClamp(DieRule &rule)
    {
        const int position = m_scanner.position();
        if (m_scanner.accept(u"min")) {
            rule.minimum = std::max(rule.minimum, std::optional(face()));
        } else if (m_scanner.accept(u"max")) {
            rule.maximum = std::min(rule.maximum.value_or(limits::magnitude), face());
        } else {
            return false;
        }
        if (rule.maximum && rule.minimum > rule.maximum) {
            throw DiceError(position, tr("The minimum is above the maximum."));
        }
        return true;
    }

    bool readSelection(DiceTerm &term)
    {
        const auto op = acceptOneOf({{u"kh", Op::KeepHighest},
                                     {u"kl", Op::KeepLowest},
                                     {u"k", Op::KeepHighest},
                                     {u"dh", Op::DropHighest},
                                     {u"dl", Op::DropLowest}});
        if (op) {
            term.selections.emplace_back(*op, m_scanner.atDigit() ? m_scanner.number({}) : 1);
        }
        return op.has_value();
    }

    bool readSuccess(DiceTerm &term)
    {
        if (term.success) {
            return false;
        }
        term.success = comparison();
        return term.success.has_value();
    }

    Scanner m_scanner;
    int m_diceEnd = DiceError::nowhere;
};

} // namespace

Expression parseTable(const QString &text)
{
    return {Notation::Table, TableParser(text).parseAll(), 0};
}

} // namespace gamenight::dice
