#include "dice/model/notation/parser.h"
#include "dice/model/notation/scanner.h"

#include <algorithm>
#include <array>

namespace gamenight::dice {
namespace {

/// How tightly an operator binds, loosest first.
enum class Level { Any, Range, Selection, Joining, Additive, Multiplicative, Prefix, Comparing, Times, Dice, Atom };

struct Infix
{
    QStringView symbol;
    Op op;
    Level level;
    /// That of its right operand: its own if it groups to the right, else the next.
    Level rightLevel;
};

constexpr auto infixes = std::to_array<Infix>({
    {u"..", Op::Range, Level::Range, Level::Selection},
    {u"drop", Op::DropValues, Level::Selection, Level::Joining},
    {u"keep", Op::KeepValues, Level::Selection, Level::Joining},
    {u"pick", Op::Pick, Level::Selection, Level::Joining},
    {u"--", Op::Difference, Level::Selection, Level::Joining},
    {u"U", Op::Union, Level::Joining, Level::Joining},
    {u"@", Op::Union, Level::Joining, Level::Joining},
    {u"&", Op::And, Level::Joining, Level::Joining},
    {u"+", Op::Add, Level::Additive, Level::Multiplicative},
    {u"-", Op::Subtract, Level::Additive, Level::Multiplicative},
    {u"*", Op::Multiply, Level::Multiplicative, Level::Prefix},
    {u"/", Op::Divide, Level::Multiplicative, Level::Prefix},
    {u"mod", Op::Modulo, Level::Multiplicative, Level::Prefix},
    {u"#", Op::Times, Level::Times, Level::Times},
});

struct Prefix
{
    enum Amount { None, One, Written };

    QStringView symbol;
    Op op;
    Amount amount = None;
};

constexpr auto prefixes = std::to_array<Prefix>({
    {u"-", Op::Negate},
    {u"!", Op::Not},
    {u"sum", Op::Sum},
    {u"count", Op::Count},
    {u"median", Op::Median},
    {u"minimal", Op::Minimal},
    {u"maximal", Op::Maximal},
    {u"different", Op::Different},
    {u"choose", Op::Choose},
    {u"min", Op::KeepLowest, Prefix::One},
    {u"max", Op::KeepHighest, Prefix::One},
    {u"least", Op::KeepLowest, Prefix::Written},
    {u"largest", Op::KeepHighest, Prefix::Written},
});

constexpr auto otherKeywords =
    std::to_array<QStringView>({u"d", u"D", u"z", u"Z", u"if", u"then", u"else", u"repeat", u"accumulate", u"while",
                                u"until", u"foreach", u"in", u"do"});

bool isKeyword(QStringView word)
{
    return std::ranges::count(infixes, word, &Infix::symbol) + std::ranges::count(prefixes, word, &Prefix::symbol) +
               std::ranges::count(otherKeywords, word) >
           0;
}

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
        Node root = expression();
        if (!m_scanner.atEnd()) {
            m_scanner.fail(tr("an operator or the end"));
        }
        return {Notation::Troll, std::move(root), static_cast<std::size_t>(m_slotCount)};
    }

private:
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
        if (!m_scanner.accept(u":=")) {
            return reference(variable, position);
        }
        Node value = expression();
        m_scanner.expect(u";");
        return binding(Op::Let, position, variable, std::move(value));
    }

    std::optional<Node> singleDie()
    {
        const int position = m_scanner.position();
        const bool fromOne = m_scanner.accept(u"d") || m_scanner.accept(u"D");
        if (!fromOne && !m_scanner.accept(u"z") && !m_scanner.accept(u"Z")) {
            return std::nullopt;
        }
        Node die = makeNode(Op::Die, position, expression(Level::Atom));
        die.number = fromOne ? 1 : 0;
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
    std::vector<std::pair<QString, qint64>> m_scope;
    qint64 m_slotCount = 0;
};

} // namespace

Expression parseTroll(const QString &text)
{
    return TrollParser(text).parseAll();
}

} // namespace gamenight::dice
