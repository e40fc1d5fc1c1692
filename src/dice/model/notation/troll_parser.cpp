#include "common/model/strings.h"
#include "dice/model/dice_limits.h"
#include "dice/model/notation/parser.h"
#include "dice/model/notation/scanner.h"
#include "dice/model/notation/troll_functions.h"
#include "dice/model/notation/troll_words.h"
#include "dice/model/pairs.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

using namespace troll;

/// Troll's `7 < x` keeps the x that are greater than 7.
Comparison seenFromTheRight(Comparison comparison)
{
    switch (comparison) {
    case Comparison::Less:
        return Comparison::Greater;
    case Comparison::AtMost:
        return Comparison::AtLeast;
    case Comparison::AtLeast:
        return Comparison::AtMost;
    case Comparison::Greater:
        return Comparison::Less;
    default:
        return comparison;
    }
}

class TrollParser
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::TrollParser)

public:
    explicit TrollParser(const QString &text)
        : m_scanner(text, Notation::Troll)
    {
    }

    Expression parseAll()
    {
        Expression program;
        program.notation = Notation::Troll;
        declarations();
        program.root = expression();
        declarations();
        if (!m_scanner.atEnd()) {
            m_scanner.fail(tr("an operator or the end"));
        }
        program.slotCount = static_cast<std::size_t>(m_slotCount);
        program.functions = m_functions.take();
        guardAgainstPairs(program);
        return program;
    }

private:
    void declarations()
    {
        for (;;) {
            const bool isPlain = m_scanner.accept(u"function");
            if (!isPlain && !m_scanner.accept(u"compositional")) {
                return;
            }
            const int position = m_scanner.position();
            Function function;
            function.name = name(tr("a name"));
            function.firstSlot = static_cast<std::size_t>(m_slotCount);
            m_scanner.expect(u"(");
            function.body = isPlain ? plainBody(function.parameters) : compositionalBody(function.parameters);
            function.slotCount = static_cast<std::size_t>(m_slotCount) - function.firstSlot;
            m_scope.clear();
            m_functions.declare(std::move(function), position);
        }
    }

    Node plainBody(QStringList &parameters)
    {
        do {
            parameters << name(tr("a name"));
            m_scope.emplace_back(parameters.last(), m_slotCount++);
        } while (m_scanner.accept(u","));
        m_scanner.expect(u")");
        m_scanner.expect(u"=");
        return expression();
    }

    /// (the value of an empty pool, what is done to one number, how two results are joined)
    Node compositionalBody(QStringList &parameters)
    {
        const int position = m_scanner.position();
        const auto newVariable = [&](const QString &called) {
            Node variable = makeNode(Op::Variable, position);
            variable.name = called;
            variable.number = m_slotCount++;
            return variable;
        };
        const Node pool = newVariable(u"p"_s);
        const Node each = newVariable(u"x"_s);
        const Node rest = newVariable(u"y"_s);
        parameters << pool.name;
        Node empty = expression();
        m_scanner.expect(u",");
        Node single = appliedToOne(each);
        m_scanner.expect(u",");
        const int joinAt = m_scanner.position();
        const auto op =
            m_scanner.acceptOneOf({{u"+", Op::Add}, {u"*", Op::Multiply}, {u"U", Op::Union}, {u"@", Op::Union}});
        Node step = op ? makeNode(*op, joinAt, std::move(single), rest)
                       : m_functions.call(name(tr("+, *, U or the name of a function")), joinAt, {single, rest});
        m_scanner.expect(u")");
        Node fold = makeNode(Op::Fold, position, pool, std::move(empty), std::move(step));
        fold.number = each.number;
        return fold;
    }

    /// Reads the name of an operator or a function.
    Node appliedToOne(const Node &value)
    {
        const int position = m_scanner.position();
        if (const auto lowest = lowestFace()) {
            Node die = makeNode(Op::Die, position, value);
            die.number = *lowest;
            return die;
        }
        for (const Prefix &prefix : prefixes) {
            if (prefix.amount != Prefix::Written && m_scanner.accept(prefix.symbol)) {
                return prefix.amount == Prefix::One ? makeNode(prefix.op, position, value, makeNumber(1, position))
                                                    : makeNode(prefix.op, position, value);
            }
        }
        return m_functions.call(name(tr("an operator such as “sum”, or the name of a function")), position, {value});
    }

    Node call()
    {
        const int position = m_scanner.position();
        const QString function = name(tr("the name of a function"));
        m_scanner.expect(u"(");
        std::vector<Node> arguments;
        do {
            // The counter goes one level deeper for each.
            if (std::ssize(arguments) == limits::arguments) {
                m_scanner.fail(tr("at most %1 values").arg(limits::arguments));
            }
            arguments.push_back(expression());
        } while (m_scanner.accept(u","));
        m_scanner.expect(u")");
        return m_functions.call(function, position, std::move(arguments));
    }

    void refuseTextLayout()
    {
        for (const QStringView sign : {u"\"", u"'", u"||", u"|>", u"<|", u"<>"}) {
            if (m_scanner.sees(sign)) {
                throw DiceError(m_scanner.position(),
                                tr("Troll’s text layout (%1) is not supported: leave the text out.").arg(sign));
            }
        }
    }

    /// Reads on for as long as the operators bind at least so tightly.
    Node expression(Level level = Level::Any)
    {
        const auto nesting = m_scanner.nest();
        const int start = m_scanner.position();
        Node left = operand();
        do {
            Scanner::checkHeight(left);
        } while (extend(left, level, start));
        return left;
    }

    /// Makes `left` the left operand of the operator that follows, if that binds tightly enough.
    bool extend(Node &left, Level level, int start)
    {
        refuseTextLayout();
        const int position = m_scanner.position();
        if (auto die = level <= Level::Dice ? singleDie() : std::nullopt) {
            left = makeNode(Op::Times, start, std::move(left), std::move(*die));
            return true;
        }
        if (const auto comparison = level <= Level::Comparing ? m_scanner.comparison() : std::nullopt) {
            Node pool = expression(Level::Comparing);
            left = makeNode(Op::Filter, position, std::move(pool), std::move(left));
            left.comparison = seenFromTheRight(*comparison);
            return true;
        }
        for (const Infix &infix : infixes) {
            if (!m_scanner.accept(infix.symbol)) {
                continue;
            }
            if (infix.level < level) {
                m_scanner.returnTo(position);
                return false;
            }
            Node right = expression(infix.rightLevel);
            left = makeNode(infix.op, position, std::move(left), std::move(right));
            return true;
        }
        return false;
    }

    Node operand()
    {
        refuseTextLayout();
        const int position = m_scanner.position();
        if (m_scanner.atDigit()) {
            return makeNumber(m_scanner.number({}), position);
        }
        if (auto die = singleDie()) {
            return std::move(*die);
        }
        for (const Prefix &prefix : prefixes) {
            if (m_scanner.accept(prefix.symbol)) {
                return prefixed(prefix, position);
            }
        }
        if (m_scanner.accept(u"(")) {
            Node inner = expression();
            m_scanner.expect(u")");
            return inner;
        }
        if (m_scanner.accept(u"[")) {
            Node first = expression();
            m_scanner.expect(u",");
            Node second = expression();
            m_scanner.expect(u"]");
            return makeNode(Op::Pair, position, std::move(first), std::move(second));
        }
        if (m_scanner.accept(u"{")) {
            return listedPool(position);
        }
        return m_scanner.accept(u"?") ? chance(position) : statement(position);
    }

    Node statement(int position)
    {
        if (m_scanner.accept(u"if")) {
            return conditional(position);
        }
        if (m_scanner.accept(u"call")) {
            return call();
        }
        if (m_scanner.accept(u"repeat")) {
            return loop(Op::Repeat, position);
        }
        if (m_scanner.accept(u"accumulate")) {
            return loop(Op::Accumulate, position);
        }
        if (m_scanner.accept(u"foreach")) {
            const QString variable = name(tr("a name"));
            m_scanner.expect(u"in");
            Node pool = expression();
            m_scanner.expect(u"do");
            return binding(Op::Foreach, position, variable, std::move(pool));
        }
        const QString variable = name(tr("a number, dice such as 2d6, a name or “(”"));
        if (m_scanner.accept(u"~")) {
            Node otherwise = expression(Level::Times);
            const auto isIt = [&](const auto &known) { return known.first == variable; };
            return std::ranges::any_of(m_scope, isIt) ? reference(variable, position) : otherwise;
        }
        if (!m_scanner.accept(u":=")) {
            return reference(variable, position);
        }
        Node value = expression();
        m_scanner.expect(u";");
        return binding(Op::Let, position, variable, std::move(value));
    }

    std::optional<qint64> lowestFace()
    {
        if (m_scanner.accept(u"d") || m_scanner.accept(u"D")) {
            return 1;
        }
        return m_scanner.accept(u"z") || m_scanner.accept(u"Z") ? std::optional<qint64>(0) : std::nullopt;
    }

    std::optional<Node> singleDie()
    {
        const int position = m_scanner.position();
        const auto lowest = lowestFace();
        if (!lowest) {
            return std::nullopt;
        }
        Node die = makeNode(Op::Die, position, expression(Level::Atom));
        die.number = *lowest;
        return die;
    }

    Node prefixed(const Prefix &prefix, int position)
    {
        if (prefix.amount != Prefix::None) {
            Node amount = prefix.amount == Prefix::One ? makeNumber(1, position) : expression(Level::Atom);
            Node pool = expression(Level::Prefix);
            return makeNode(prefix.op, position, std::move(pool), std::move(amount));
        }
        Node inner = expression(Level::Prefix);
        return prefix.op == Op::Negate && inner.op == Op::Number ? makeNumber(-inner.number, position)
                                                                 : makeNode(prefix.op, position, std::move(inner));
    }

    Node listedPool(int position)
    {
        Node pool = makeNode(Op::Union, position);
        if (!m_scanner.accept(u"}")) {
            do {
                pool.operands.push_back(expression());
            } while (m_scanner.accept(u","));
            m_scanner.expect(u"}");
        }
        pool.update();
        return pool;
    }

    Node chance(int position)
    {
        constexpr int mostDecimals = 15;
        constexpr int base = 10;
        if (!m_scanner.accept(u"0.") || !m_scanner.atDigit() || m_scanner.digits().size() > mostDecimals) {
            m_scanner.fail(tr("a chance such as 0.3, with at most %1 decimals").arg(mostDecimals));
        }
        Node node = makeNode(Op::Chance, position);
        for (qsizetype left = m_scanner.digits().size(); left > 0; --left) {
            node.outOf *= base;
        }
        node.number = m_scanner.number({});
        return node;
    }

    Node conditional(int position)
    {
        Node condition = expression();
        m_scanner.expect(u"then");
        Node whenTrue = expression();
        m_scanner.expect(u"else");
        Node whenFalse = expression();
        return makeNode(Op::If, position, std::move(condition), std::move(whenTrue), std::move(whenFalse));
    }

    Node loop(Op op, int position)
    {
        const QString variable = name(tr("a name"));
        m_scanner.expect(u":=");
        Node roll = expression();
        const bool until = m_scanner.accept(u"until");
        if (!until && !m_scanner.accept(u"while")) {
            m_scanner.fail(tr("“while” or “until”"));
        }
        Node node = binding(op, position, variable, std::move(roll));
        node.until = until;
        return node;
    }

    QString name(const QString &expected)
    {
        const QStringView word = m_scanner.word();
        if (word.isEmpty() || isKeyword(word)) {
            m_scanner.fail(expected);
        }
        m_scanner.skip(word.size());
        return word.toString();
    }

    /// Reads the second operand, in which the variable is known.
    Node binding(Op op, int position, const QString &variable, Node value)
    {
        const qint64 slot = m_slotCount++;
        m_scope.emplace_back(variable, slot);
        Node body = expression();
        m_scope.pop_back();
        Node node = makeNode(op, position, std::move(value), std::move(body));
        node.name = variable;
        node.number = slot;
        return node;
    }

    [[nodiscard]] Node reference(const QString &variable, int position) const
    {
        const auto found =
            std::find_if(m_scope.rbegin(), m_scope.rend(), [&](const auto &known) { return known.first == variable; });
        if (found == m_scope.rend()) {
            throw DiceError(position,
                            isKeyword(variable.toLower())
                                ? tr("Troll writes “%1” in small letters.").arg(variable.toLower())
                                : tr("“%1” has no value. Give it one first, as in “x := d6; x + x”.").arg(variable));
        }
        Node node = makeNode(Op::Variable, position);
        node.name = variable;
        node.number = found->second;
        return node;
    }

    Scanner m_scanner;
    TrollFunctions m_functions;
    std::vector<std::pair<QString, qint64>> m_scope;
    qint64 m_slotCount = 0;
};

} // namespace

Expression parseTroll(const QString &text)
{
    return TrollParser(text).parseAll();
}

} // namespace gamenight::dice
